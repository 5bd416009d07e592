import { expect, test } from "vitest";
import { addNode, reverseEdge, setEdge } from "../../src/games/graphs/edit";
import { editTree } from "../../src/games/graphs/trees/tree";
import { ALL_ALGORITHMS } from "../../src/search/strategy";
import { placeCosts } from "../../src/views/graphs/costPlaces";
import { edgeShape } from "../../src/views/stepping/geometry";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

async function typed(text, query = "mode=edit") {
  const tab = await openTab(`#/graphs?${query}`);
  tab.page.lab().source.type(text);
  await tab.settle();
  return tab;
}

test("a fault names its line, and it and the last good drawing outlast a reload", async () => {
  const tab = await typed("A - B: 2");
  tab.page.graphs.source.type("A - B: 2\nB - C: -1");
  await tab.reload();
  const { text, fault } = tab.page.graphs.source.getState();
  expect([text, fault.line]).toEqual(["A - B: 2\nB - C: -1", 2]);
  expect(tab.page.graphs.graph().edges).toHaveLength(1);
});

test("Show how opens on the step that answers the open question", async () => {
  const tab = await openTab("#/graphs?kind=tree&mode=practice&score=2,2");
  await tab.settle();
  const { practice, timeline, search } = tab.page.trees;
  const { node, shown } = practice.questions()[2];
  const { steps } = search.getState().result.run;
  expect(steps[shown].cut).toHaveLength(2);
  tab.page.show({ mode: "watch" });
  expect(steps[timeline.getState().step]).toMatchObject({ node, isDone: true });
});

test("a drawn edge appears in the text, moves no node, and can be undone with the comment that it cost", async () => {
  const tab = await typed("# week 3\nA - B: 2\nB - C: 1");
  const { graphs } = tab.page;
  const places = graphs.places();
  graphs.draw(setEdge(graphs.graph(), { from: "A", to: "C", cost: 7, isOneWay: true }));
  await tab.settle();
  expect(graphs.source.getState().text).toContain("A -> C: 7");
  expect(graphs.places()).toEqual(places);
  graphs.source.undo();
  expect(graphs.source.getState().text).toContain("# week 3");
});

test.each(["{'A': {'B': 3}, 'B': {'C': 1}}", "from,to,cost\nA,B,3\nB,C,1"])(
  "a goal can be chosen for %j, which stays as it was typed",
  async (text) => {
    const tab = await typed(text);
    for (const goal of ["B", "C"]) tab.page.graphs.setEnd("goal", goal);
    await tab.settle();
    expect(tab.page.graphs.source.getState().text).toBe(`goal: C\n${text}`);
    expect(tab.page.graphs.search.getState().result.cost).toBe(4);
  },
);

test.each([
  ["Start - A: 1\nA - B: 1", "start", "start: B\nStart - A: 1\nA - B: 1"],
  ['"Start": A\nA: B', "start", 'start: B\n"Start": A\nA: B'],
  ["from,to\nStart,A\nA,B", "start", "start: B\nfrom,to\nStart,A\nA,B"],
  ["target: A\nS - A\nA - B", "goal", "goal: B\nS - A\nA - B"],
  ["S,A,1\nA,B,1\ngoal,A", "goal", "goal: B\nS,A,1\nA,B,1"],
  ["3 2\nS A 1\nA B 1\nA S", "goal", "goal: B\n3 2\nS A 1\nA B 1\nA S"],
  ["goals = [\n'A']\nS - A\nA - B", "goal", "start: S\ngoal: B\nS - A: 1\nA - B: 1\n"],
])("in %j, choosing B as the %s keeps every edge and leaves one such line", async (text, end, wanted) => {
  const { graphs } = (await typed(text)).page;
  graphs.setEnd(end, "B");
  expect(graphs.source.getState().text).toBe(wanted);
});

test("the list of formats settles a text that fits two, and the choice is in the link", async () => {
  const tab = await typed("3 2 1\n1 2 8\n2 3 9");
  expect(tab.page.graphs.source.getState().fault.error).toContain("fits both");
  tab.page.graphs.setFormat("edges");
  tab.page.graphs.setFormat("counted");
  const { graphs } = (await openTab(tab.router.sharedLink())).page;
  expect(graphs.graph().edges.map(({ cost }) => cost)).toEqual([8, 9]);
  graphs.setFormat();
  expect(graphs.source.getState().text).toBe("3 2 1\n1 2 8\n2 3 9");
});

test.each([false, true])("Back from the editor keeps typed lines (reloaded: %s)", async (isReloaded) => {
  const tab = await openTab("#/graphs?t=3");
  tab.page.show({ mode: "edit" });
  const text = `${tab.page.graphs.source.getState().text}X - Y: 2\n`;
  tab.page.graphs.source.type(text);
  if (isReloaded) await tab.reload();
  await tab.back();
  await tab.settle();
  expect([tab.page.view.getState().mode, tab.page.graphs.timeline.getState().step]).toEqual(["watch", 0]);
  tab.page.show({ mode: "edit" });
  expect(tab.page.graphs.source.getState().text).toBe(text);
});

test("Back keeps what was typed on a blank sheet in place of an example, and returns to that if nothing was", async () => {
  const tab = await openTab("#/graphs");
  const { source } = tab.page.graphs;
  const example = source.getState().text;
  for (const text of ["", "X - Y: 5"]) {
    tab.page.startBlank();
    source.type(text);
    await tab.back();
    expect([tab.page.view.getState().mode, source.getState().text]).toEqual(["watch", text || example]);
  }
});

test("Back from a blank tree that was not touched returns to the example", async () => {
  const tab = await openTab("#/graphs?kind=tree");
  const example = tab.page.trees.source.getState().text;
  tab.page.startBlank();
  await tab.back();
  expect(tab.page.trees.source.getState().text).toBe(example);
});

test.each([
  ["a blank start", (page) => page.startBlank()],
  ["a new node", ({ graphs }) => graphs.draw(addNode(graphs.graph()))],
])("when Back undoes %s, what was typed after it is offered", async (_, change) => {
  const tab = await typed("A - B: 2");
  const { source } = tab.page.graphs;
  change(tab.page);
  const text = `${source.getState().text}\nX - Y: 5`;
  source.type(text);
  await tab.back();
  expect(source.getState().text).toBe("A - B: 2");
  tab.page.show({ mode: "edit" });
  tab.notices[0].action.run();
  expect([source.getState().text, tab.notices]).toEqual([text, []]);
});

test("a text with a fault stays in the editor, and nothing that is drawn replaces it", async () => {
  const tab = await typed("A - B: 2");
  const { graphs } = tab.page;
  graphs.source.type("A - B: 2\nB - C: -1");
  tab.page.show({ mode: "watch" });
  graphs.setEnd("start", "B");
  graphs.draw(addNode(graphs.graph()));
  expect([tab.page.view.getState().mode, graphs.source.getState().text]).toEqual(["edit", "A - B: 2\nB - C: -1"]);
});

test("a blank start has no node until one is added, and Back leaves it", async () => {
  const tab = await openTab("#/graphs?example=greedy");
  tab.page.startBlank();
  await tab.reload();
  await tab.settle();
  const { graphs } = tab.page;
  expect([graphs.source.getState().text, graphs.graph().nodes, tab.notices]).toEqual(["", [], []]);
  await tab.back();
  expect(graphs.source.getState().origin).toEqual({ example: "greedy" });
  await tab.forward();
  graphs.draw(addNode(graphs.graph()));
  expect(graphs.source.getState().text).toBe("start: A\nnodes: A\n");
});

test("a pasted graph opens at its first step", async () => {
  const tab = await typed("A - B\nB - C\nC - D\nD - E", "mode=edit&t=3");
  expect(tab.page.graphs.timeline.getState()).toMatchObject({ step: 0, length: 5 });
});

test("reversing an edge keeps its twin", async () => {
  const { graphs } = (await typed("A -> B: 1\nB -> A: 5")).page;
  graphs.draw(reverseEdge(graphs.graph(), graphs.graph().edges[0]));
  expect(graphs.source.getState().text).toContain("B -> A: 1\nA -> B: 5");
});

test("editing a leaf keeps who moves first", async () => {
  const { trees } = (await typed("root: max\n[1, 2]", "kind=tree&mode=edit&root=min")).page;
  trees.draw([1, 3]);
  expect(trees.fullSetup().root).toBe("max");
});

test("an answer that was shown is not right at the first try", async () => {
  const tab = await openTab("#/graphs?example=greedy&algorithm=astar&mode=practice");
  await tab.settle();
  tab.page.show({ mode: "watch" });
  await tab.back();
  await tab.settle();
  tab.page.graphs.practice.answer("Marsh");
  expect(tab.page.graphs.practice.getState().score).toMatchObject({ answered: 1, right: 0 });
});

test("no two nodes are drawn on top of each other, in a graph of 200", async () => {
  const edges = Array.from({ length: 199 }, (_, at) =>
    `n${at + 1} - n${at >> 1}\nn${at + 1} - n${Math.max(0, at - 1)}`
      .split("\n")
      .slice(0, at > 2 ? 2 : 1)
      .join("\n"),
  );
  const places = (await typed(edges.join("\n"))).page.graphs.places();
  const gaps = places.flatMap(([, x, y], at) => places.slice(0, at).map(([, x2, y2]) => Math.hypot(x - x2, y - y2)));
  expect(places).toHaveLength(200);
  expect(Math.min(...gaps)).toBeGreaterThan(40);
});

test("where edges cross at their middles, no cost hides another", () => {
  const corners = [
    [0, 0],
    [160, 0],
    [160, 160],
    [0, 160],
  ];
  const courses = corners.flatMap((from, at) =>
    corners.slice(0, at).map((to) => edgeShape(from, to, [38, 38], false).pointAt),
  );
  const points = placeCosts(courses).map((share, edge) => courses[edge](share));
  const gaps = points.flatMap(([x, y], at) => points.slice(0, at).map(([x2, y2]) => Math.hypot(x - x2, y - y2)));
  expect(Math.min(...gaps)).toBeGreaterThan(28);
});

test("what is too large to draw is refused with the limit", async () => {
  const tab = await typed(`[${"1, ".repeat(3000)}1]`, "kind=tree&mode=edit");
  expect(tab.page.trees.source.getState().fault.error).toContain("up to 3,000 leaves");
});

test("a file from Windows opens as the kind that it holds, and a broken one is shown with its fault", async () => {
  const tab = await openTab("#/graphs");
  await tab.page.openFile(new File([Buffer.from("\ufeff[[1, 2],\r\n[3]]\r\n", "utf16le")], "tree.txt"));
  expect([tab.page.view.getState().kind, tab.page.trees.tree()]).toEqual(["tree", [[1, 2], [3]]]);
  await tab.page.openFile(new File(["A,B,1\nA,C,-2"], "graph.csv"));
  expect(tab.page.graphs.source.getState().fault.line).toBe(2);
});

test("practice explains a wrong pick, scores first tries, and is shared from its start", async () => {
  const tab = await openTab("#/graphs?example=greedy&algorithm=astar&mode=practice&t=3");
  await tab.settle();
  const { practice } = tab.page.graphs;
  expect(practice.questions()[0].judge("Road")).toBe("Road has f = 7, and Marsh has 5.");
  for (const name of ["Road", "Marsh", "Road"]) practice.answer(name);
  await tab.reload();
  expect(tab.page.graphs.practice.getState().score).toEqual({ answered: 2, right: 1, hasMissed: false });
  expect(tab.router.sharedLink()).toBe("#/graphs?v=1&mode=practice&example=greedy&algorithm=astar");
});

test.each(["graph", "tree"])("every question on a random %s has one right choice", async (kind) => {
  const tab = await openTab(`#/graphs?kind=${kind}`);
  for (const difficulty of ["easy", "medium", "hard"]) {
    tab.page.newExercise(difficulty);
    await tab.settle();
    const questions = tab.page.lab().practice.questions();
    expect(questions.length).toBeGreaterThan(0);
    for (const { choices, judge } of questions) expect(choices.filter((choice) => !judge(choice))).toHaveLength(1);
  }
});

test("the half that is not on show outlasts a reload", async () => {
  const tab = await typed("P - Q");
  tab.page.show({ kind: "tree" });
  await tab.reload();
  expect(tab.page.graphs.source.getState().text).toBe("P - Q");
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "graphs",
    actions: {
      type: (page, number) =>
        page
          .lab()
          .source.type(
            `${page.lab().source.getState().text}${pickFrom(["# a note\n", `X - Y${number}\n`, "] ?\n"], number)}`,
          ),
      paste: (page) =>
        page.lab().source.rewrite({ text: page.view.getState().kind === "tree" ? "[[1, 2], 3]" : "S -> G: 2" }),
      draw: ({ view, graphs, trees }, number) =>
        view.getState().kind === "tree"
          ? trees.draw(editTree(trees.tree(), 2, () => number))
          : graphs.draw(addNode(graphs.graph())),
      blank: (page) => page.startBlank(),
      bringBack: (_, __, tab) => tab.notices.find(({ topic }) => topic === "typed")?.action.run(),
      end: ({ graphs, lab }, number) =>
        lab() === graphs &&
        graphs.setEnd(pickFrom(["start", "goal"], number), pickFrom(graphs.graph().nodes, number)?.name),
      format: ({ graphs, lab }, number) =>
        lab() === graphs && graphs.setFormat(pickFrom(["plyground", "matrix", undefined], number)),
      card: (_, __, tab) => tab.go("#/graphs?main"),
      undo: (page) => page.lab().source.undo(),
      kind: (page, number) => page.show({ kind: pickFrom(["graph", "tree"], number) }),
      mode: (page, number) => page.show({ mode: pickFrom(["watch", "edit", "practice"], number) }),
      algorithm: ({ graphs }, number) => graphs.change({ algorithm: pickFrom(ALL_ALGORITHMS, number) }),
      exercise: (page) => page.newExercise(),
      seek: (page, number) => page.lab().timeline.seek(number % 5),
    },
    onShow(page) {
      const { source, setup, timeline } = page.lab();
      const { text, good, pinned } = source.getState();
      return [
        page.view.getState(),
        text,
        good.text,
        pinned,
        setup.getState(),
        page.view.getState().mode === "practice" || timeline.getState().step,
      ];
    },
    work: ({ graphs, trees }) =>
      [graphs, trees].map(({ source }) => (source.getState().origin ? "" : source.getState().text)),
    check({ graphs, trees, view, lab }) {
      if (lab().source.getState().fault) expect(view.getState().mode).toBe("edit");
      const run = graphs.search.getState().result;
      if (run)
        expect([run.setup.algorithm, run.trace.nodes[0].name]).toEqual([
          graphs.setup.getState().algorithm,
          graphs.graph().start,
        ]);
      const leaves = trees.search.getState().result?.run.nodes.flatMap(({ value }) => value ?? []);
      if (leaves) expect(leaves).toEqual([trees.tree()].flat(Infinity));
    },
  }));
