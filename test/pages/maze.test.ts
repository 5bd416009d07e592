import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pack } from "../../src/common/stored/packed";
import { KINDS } from "../../src/games/mazes/generate";
import { LESSON_NAMES } from "../../src/games/mazes/lessons";
import { sceneAt } from "../../src/games/mazes/scene";
import { makeMaze } from "../../src/games/mazes/writer";
import { describeCell, describeRace, lessonOf, nameOf, withHeuristicsNamed } from "../../src/pages/maze/narration";
import { stepOf } from "../../src/pages/maze/race";
import { solve } from "../games/mazes/cases";
import { SOUND } from "../marking/sound";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const FIXTURE = JSON.parse(readFileSync("test/fixtures/maze-links-v1.json", "utf8"));

const text = ({ source }) => makeMaze(source.getState().maze, source.getState().ends).trim().replaceAll("\n", "/");
const lanesOf = ({ race }) =>
  race.getState().searches.map((search, lane) => ({
    search,
    applies: race.applies(lane),
    scene: race.traceOf(lane) && sceneAt(race.traceOf(lane), stepOf(race.timeline.getState())),
  }));
const status = (page) => describeRace(lanesOf(page));

async function opened(query) {
  const tab = await openTab(`#/maze?${query}`);
  await tab.settle();
  return tab;
}

function stroke({ drawing }, first, ...rest) {
  drawing.press(first);
  for (const point of rest) drawing.drag(point);
  drawing.lift();
}

test.each(
  [
    "P #./ 5# /   .",
    "............/.......###../..####...#../..######.#../.........#../S........#.G/..########../............/............",
    "S#...#....../.#.#.#.#.###/...#.#.#.#../.###.#.####./.#.#......../.#.########./.........#.G",
    "S..#...#..../...#...#..../...#......../#.##.#.##.##/...#...#..../...#......../.......#...G",
    "S.#.....#.../#.........../.#..#.##..../.##.#..###../##........../...#.....#../#...##.#...G",
  ].map((maze, at) => [FIXTURE[at].link, maze]),
)("%s opens as it did, and is written as it was", async (link, maze) => {
  const tab = await openTab(link);
  await tab.settle();
  expect([text(tab.page), tab.router.sharedLink(), tab.notices]).toEqual([maze, link, []]);
});

test.each([
  ["from=4,2", "the start 4,2 is inside a wall"],
  ["to=99,0", "the goal 99,0 is outside the maze"],
  ["to=1,1,2", "each goal needs an x and a y"],
  ["random=maze&size=2000x9", "with sides from 2 to 1024"],
  ["searches=astar/colour:red", "a setting that is not known"],
  ["searches=bfs,bfs,bfs,bfs,bfs", "1 to 4 items"],
])("%s is refused", async (query, cause) => {
  expect((await opened(query)).notices.map((notice) => notice.text)).toEqual([expect.stringContaining(cause)]);
});

test("the search follows a stroke, a stroke on a wall rubs out, and each is undone whole", async () => {
  const tab = await opened("random=empty&size=4x3&to=3,0");
  const { page } = tab;
  stroke(page, [1, 0], [1, 9]);
  await tab.settle();
  expect([text(page), status(page).title]).toEqual(["S#.G/.#../.#..", "No path"]);
  stroke(page, [1, 2]);
  stroke(page, [3, 0], [2, 0], [1, 0]);
  await tab.settle();
  expect([text(page), status(page).title]).toEqual(["S#G./.#../....", "A path that costs 6"]);
  page.drawing.undo();
  page.drawing.undo();
  expect(text(page)).toBe("S#.G/.#../.#..");
  page.drawing.undo();
  expect(tab.router.sharedLink()).toContain("random=empty");
});

test("a timeline in the middle stays there through a stroke, and the status gives the sum", async () => {
  const tab = await opened("random=empty&size=4x3&t=2");
  stroke(tab.page, [0, 2]);
  await tab.settle();
  expect(status(tab.page)).toEqual({ title: "Expanding 1,0", detail: "It has the least f: g + h = 1 + 4 = 5." });
  expect(describeCell(tab.page.source.getState(), lanesOf(tab.page)[0], 2)).toBe("2,0: waiting, g + h = 2 + 3 = 5");
});

test("jump points say that they do not apply to costly ground, and a lesson's claim goes with its maze", async () => {
  const tab = await opened("lesson=jumps");
  const { source, race, drawing } = tab.page;
  expect(lessonOf(source.getState(), race.getState()).title).toContain("Jump points");
  drawing.setState({ tool: "mud" });
  stroke(tab.page, [0, 0]);
  race.remove(0);
  await tab.settle();
  expect(lessonOf(source.getState(), race.getState())).toBeUndefined();
  expect(status(tab.page).title).toBe("Jump points do not apply");
});

test("a file opens with ends of its own if it has none, and a faulty one changes nothing", async () => {
  const tab = await opened("");
  await tab.page.openFile(new File(["type octile\nheight 2\nwidth 3\nmap\n@..\n..@\n"], "a.map"));
  expect([text(tab.page), tab.page.race.getState().moves]).toEqual(["#S./.G#", 8]);
  await tab.page.openFile(new File(["S.#\n.G"], "b.txt"));
  expect(tab.notices[0].text).toContain("b.txt cannot be opened: line 2: the row is 2 wide");
  tab.page.saveAsFile();
  expect(tab.downloads).toEqual([{ name: "maze.txt", text: "#S.\n.G#\n" }]);
});

test("beside an unusual heuristic, the usual one is named too", () => {
  const names = (...searches) => withHeuristicsNamed(searches, 8).map((search) => nameOf({ search }));
  const [astar, ucs] = [{ algorithm: "astar" }, { algorithm: "ucs" }];
  expect(names({ ...astar, heuristic: "manhattan" }, astar, ucs)).toEqual([
    "A* (Manhattan)",
    "A* (Octile)",
    "Uniform cost",
  ]);
  expect(names(astar, ucs)).toEqual(["A*", "Uniform cost"]);
});

test("a restless user loses nothing, and sees only results of the maze on show", () =>
  restlessly({
    route: "maze",
    actions: {
      draw: (page, number) => stroke(page, [number % 7, number % 5], [number % 3, number % 4]),
      tool: ({ drawing }, number) => drawing.setState({ tool: pickFrom(["wall", "mud"], number) }),
      undo: ({ drawing }) => drawing.undo(),
      lesson: (page, number) => page.showLesson(pickFrom(LESSON_NAMES, number)),
      generate: (page, number) => page.generate({ kind: pickFrom(KINDS, number), width: 9, height: 7 }),
      algorithm: ({ race }, number) => race.change(0, { algorithm: pickFrom(["jps", "beam", "hill", "bfs"], number) }),
      add: ({ race }) => race.add(),
      remove: ({ race }) => race.remove(0),
      moves: ({ race }, number) => race.setState({ moves: pickFrom([4, 8], number) }),
      seek: ({ race }, number) => race.timeline.seek(number % 40),
    },
    onShow: (page) => [text(page), page.race.getState(), status(page)],
    work: () => [],
    check({ source, race }) {
      const { moves, searches } = race.getState();
      searches.forEach((search, lane) => {
        const { result } = race.tasks[lane].getState();
        if (result) expect(result.expanded).toBe(solve(source.getState(), { ...search, moves }).expanded);
      });
    },
  }));

test("Back brings back a drawing that a new maze replaced", async () => {
  const tab = await opened("random=empty&size=4x2");
  stroke(tab.page, [1, 0]);
  tab.page.generate();
  await tab.back();
  expect(text(tab.page)).toBe("S#../...G");
});

async function running(query, code) {
  const tab = await openTab(
    `#/maze?${query}&own=bot:a&with=${pack({ "bot:a": { kind: "search", name: "Mine", ...code } })}`,
  );
  tab.router.getState().offer.accept();
  await tab.settle();
  return tab;
}

test.each(["javascript", "python"])(
  "a student's own search in %s goes round the mud, and follows a stroke",
  async (language) => {
    const { source } = SOUND.find((each) => each.task === "ucs" && each.language === language);
    const tab = await running("lesson=mud&searches=ucs", { source, ...(language === "python" && { language }) });
    const { own, timeline } = tab.page.race;
    const { cost, g, steps, expanded } = own.trace();
    expect([cost, g[steps.at(-1)], steps.length]).toEqual([15, 15, expanded + 2]);
    expect(timeline.getState().length).toBeGreaterThanOrEqual(expanded + 1);
    tab.page.drawing.press([2, 0]);
    tab.page.drawing.drag([2, 8]);
    expect([own.hasPane(), own.trace()]).toEqual([true, undefined]);
    tab.page.drawing.lift();
    await tab.reload();
    await tab.settle();
    expect(tab.page.race.own.trace()).toMatchObject({ outcome: "unreachable", expanded: 2 * 9 });
  },
);

test("a student's path through a wall is not drawn, and a large maze runs no code", async () => {
  const source = `function bfs(problem) { problem.successors("3,3"); return ["1,6", "13,3"]; }`;
  const tab = await running("searches=bfs", { source });
  const { own } = tab.page.race;
  expect(own.run.getState().result.answer.error).toContain("no edge leads from 1,6 to 13,3");
  expect(own.trace()).toMatchObject({ path: undefined, steps: Int32Array.of(0) });
  tab.page.generate({ width: 71, height: 71 });
  await tab.settle();
  expect([own.hasPane(), own.run.getState().status]).toEqual([false, "idle"]);
});
