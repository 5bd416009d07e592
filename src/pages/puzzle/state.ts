import type * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { blankFirst, sameBoard, sizeOf } from "../../games/puzzle/board";
import { USUAL_GOALS } from "../../games/puzzle/goals";
import { checkSize, defaultGoal } from "../../games/puzzle/rules";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField, type Timeline } from "../../shell/state/timeline";
import { daily, level, shuffle } from "./deals";
import { createLab, type Lab, type LabState } from "./lab";
import { DEFAULTS, makeSetup, PuzzleLink } from "./link";
import { createMemory } from "./memory";
import { createPlay, type Deal, type Play } from "./play";
import { levelToPlay } from "./progress";

const TODAY = "daily=today";

export interface PuzzlePage extends Page {
  readonly play: Play;
  readonly lab: Lab;
  showView(view: LabState["view"]): void;
  showDaily(): void;
}

export function createPuzzlePage(scope: Scope): PuzzlePage {
  const { clock } = scope.shell;
  const memory = createMemory(scope.shell);
  const play = createPlay(scope, memory);
  const lab = createLab(scope, play.position);
  const timeline = (): Timeline => (lab.getState().view === "play" ? play : lab).timeline;

  function dealOf({ rule, board, ...link }: v.InferOutput<typeof PuzzleLink>): Result<Deal> {
    const date = link.daily === "today" ? clock.today() : link.daily;
    if (!board && date) return ok(daily(date));
    if (!board && link.level) return ok(level(link.level));
    const size = sizeOf(board ?? (typeof link.goal === "object" ? link.goal : blankFirst(4)));
    const goal = typeof link.goal === "string" ? USUAL_GOALS[link.goal](size) : (link.goal ?? defaultGoal(rule, size));
    if (sizeOf(goal) !== size) return fail("its board and its goal differ in size.");
    const fits = checkSize(rule, goal);
    if (!fits.ok) return fits;
    return ok(
      board ? { puzzle: { rule, goal }, start: board, date } : shuffle({ rule, goal }, scope.shell.freshSeed()),
    );
  }

  function showView(view: LabState["view"]): void {
    scope.undoable(() => {
      // All three views are of one board, which must not move while another looks at it.
      timeline().pause();
      play.solver.release();
      lab.setState({ view });
    });
  }

  function open(query: string, isReturn: boolean): Result<void> {
    const attempt = query === TODAY && memory.attemptOn(clock.today());
    if (attempt) return open(attempt, true);
    const parsed = parseLink(PuzzleLink, query || `level=${levelToPlay(play.progress.getState())}`);
    if (!parsed.ok) return parsed;
    const { view, moves, hints, setup, nodes, stored, seconds, ...link } = parsed.value;
    const deal = dealOf(parsed.value);
    if (!deal.ok) return deal;
    const dealt = play.load({
      ...deal.value,
      moves,
      hints,
      step: link.t,
      solvedFrom: link.from,
      wasShown: link.shown,
      isPractice: link.practice || (!isReturn && moves !== ""),
    });
    if (!dealt.ok) return fail(`in "moves", ${dealt.error}`);

    lab.load(
      { view, setup, rivals: link.race, limits: { nodes, stored, seconds }, lessonId: link.lesson },
      link.step ?? 0,
    );
    lab.own.setState({ choice: link.own });
    timeline().setState({ speed: link.speed });
    if (link.run && view === "race" && !lab.race.getState().result) lab.race.start();
    if (link.run && view === "play") play.solve();
    return ok(undefined);
  }

  function playFields(): Fields {
    const { puzzle, boards, moves, named, solvedFrom, hints, wasShown, isPractice } = play.getState();
    const { rule, goal } = puzzle;
    const { step } = play.timeline.getState();
    return {
      board: boards[0].join(),
      rule,
      goal: !sameBoard(goal, defaultGoal(rule, sizeOf(goal))) && goal.join(),
      daily: !named?.level && named?.id,
      moves,
      from: solvedFrom,
      hints: hints || undefined,
      shown: wasShown && solvedFrom === undefined,
      practice: isPractice,
      t: step < moves.length && step,
    };
  }

  function fields(): Fields {
    const { view, setup, rivals, limits } = lab.getState();
    const settings = Object.entries({ setup: makeSetup(setup), race: rivals.map(makeSetup).join(), ...limits });
    return {
      ...playFields(),
      speed: speedField(timeline()),
      view: view !== "play" && view,
      ...Object.fromEntries(settings.filter(([key, value]) => `${value}` !== DEFAULTS[key as keyof typeof DEFAULTS])),
      own: view === "search" && lab.own.field(),
      step: placeOf(lab.timeline) || undefined,
      run: view === "race" && ["running", "done"].includes(lab.race.getState().status),
      lesson: lab.lesson()?.id,
    };
  }

  // The path that a search lights at its end is as much help as the solver's.
  scope.watch(lab.movesShown, (moves) => {
    const { puzzle, boards } = play.getState();
    memory.noteHints({ puzzle, board: boards[0] }, moves);
  });

  // Today's board is found as it was left, whatever was played meanwhile.
  scope.watch(
    () => [play.getState(), play.timeline.getState().step],
    () => {
      const { named, isPractice } = play.getState();
      if (named && !named.level && !isPractice) memory.noteAttempt(named.id, makeQuery(playFields()));
    },
  );

  return {
    play,
    lab,
    open,
    fields,
    onHide: lab.onHide,
    showView,
    showMainView() {
      const { named, moves, solvedFrom } = play.getState();
      const isStudying = lab.getState().view !== "play";
      // A board that was only studied, or that only the solver moved, is no game of the user's.
      if (!named && (moves ? solvedFrom === 0 : isStudying)) open("", false);
      else if (isStudying) showView("play");
    },
    showDaily() {
      if (play.getState().named?.id === clock.today()) return;
      const settings = lab.getState();
      scope.undoable(() => {
        open(TODAY, false);
        lab.setState(settings);
      });
    },
  };
}
