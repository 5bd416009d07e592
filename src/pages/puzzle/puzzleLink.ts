import { blankFirst, blankLast, sameBoard, sizeOf } from "../../games/puzzle/board";
import { checkSize, defaultGoal } from "../../games/puzzle/rules";
import { scrambled } from "../../games/puzzle/shuffle";
import { seeded } from "../../games/random";
import { fail, ok, type Result } from "../../games/result";
import type { LinkedPage } from "../../shell/state/address";
import { parseLink } from "../../shell/state/formats/link";
import { makeSetup, PuzzleLink } from "../../shell/state/formats/links";
import { freshSeed } from "../../shell/state/seed";
import { speedField } from "../../shell/state/timeline";
import { changeLab, raceTask, searchTimeline, startRace, useLab } from "./lab";
import { movesTimeline, SHUFFLES, setBoard, solve, usePuzzle } from "./puzzle";

function open(query: string): Result<void> {
  const parsed = parseLink(PuzzleLink, query);
  if (!parsed.ok) return parsed;
  const { view, rule, moves, setup, race, nodes, stored, seconds, lesson, ...link } = parsed.value;
  const size = sizeOf(link.board ?? (typeof link.goal === "object" ? link.goal : blankFirst(4)));
  const named = { "blank-first": blankFirst(size), "blank-last": blankLast(size) };
  const goal = typeof link.goal === "string" ? named[link.goal] : (link.goal ?? defaultGoal(rule, size));
  if (sizeOf(goal) !== size) return fail("its board and its goal differ in size.");
  const fits = checkSize(rule, goal);
  if (!fits.ok) return fits;
  const board = link.board ?? scrambled({ rule, goal }, SHUFFLES.Medium, seeded(freshSeed()));
  const dealt = setBoard({ rule, goal }, board, moves, link.t, link.from);
  if (!dealt.ok) return fail(`in "moves", ${dealt.error}`);

  changeLab({ view, setup, rivals: race, limits: { nodes, stored, seconds }, lesson }, link.step);
  (view === "play" ? movesTimeline : searchTimeline).setState({ speed: link.speed });
  if (link.run && view === "race") startRace();
  if (link.run && view === "play") solve();
  return ok(undefined);
}

export const puzzlePage: LinkedPage = {
  route: "puzzle",
  stores: [usePuzzle, useLab, movesTimeline, searchTimeline, raceTask],
  open,
  fields() {
    const { puzzle, boards, moves, solvedFrom } = usePuzzle.getState();
    const { view, setup, rivals, limits, lesson } = useLab.getState();
    const { rule, goal } = puzzle;
    const { step } = movesTimeline.getState();
    return {
      board: boards[0].join(),
      rule,
      goal: !sameBoard(goal, defaultGoal(rule, sizeOf(goal))) && goal.join(),
      moves,
      from: solvedFrom,
      t: step < moves.length && step,
      speed: speedField(view === "play" ? movesTimeline : searchTimeline),
      ...(view !== "play" && { view, ...limits }),
      ...(view === "search" && { setup: makeSetup(setup), step: searchTimeline.getState().step }),
      ...(view === "race" && { race: rivals.map(makeSetup).join(), run: raceTask.getState().status !== "idle" }),
      lesson,
    };
  },
  scene: () => `${usePuzzle.getState().deal} ${useLab.getState().view}`,
  leave() {
    movesTimeline.pause();
    searchTimeline.pause();
  },
};
