// The game against an opponent.
import type { StoreApi } from "zustand/vanilla";
import { type Notes, notesUpTo } from "../../games/bot";
import type { TwoPlayerDescriptor } from "../../games/twoPlayer/descriptor";
import type { Mark, Position } from "../../games/twoPlayer/game";
import { moverIn, outcomeIn } from "../../games/twoPlayer/moves";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { PlayedGame } from "../../workers/jobs/twoPlayer";
import { LADDER_FORMAT, type Ladder, NO_GAMES, withGame } from "./ladder";
import { MAX_PAST, makePast, parsePast } from "./link";

/** The least time before a reply lands, so that the eye can follow. */
const REPLY_PAUSE_MS = 450;
/** More than a browser keeps entries of history. */
const GAMES_REMEMBERED = 200;

export interface GameState extends PlayedGame {
  readonly opponent: string;
  readonly seed: number;
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
  /** This tab's games against this opponent, which make the score and teach a learner. */
  readonly past: readonly PlayedGame[];
  readonly notes: Notes;
  /** The game has been to its end before, or has moves from a link or the analysis board, so its ending does not count. */
  readonly isPractice: boolean;
  readonly showsVerdicts: boolean;
  readonly isFromLesson: boolean;
}

export interface GameInPlay extends StoreApi<GameState> {
  readonly timeline: Timeline;
  readonly reply: Task<"reply">;
  readonly comment: Task<"comment">;
  readonly ladder: Saved<Ladder>;
  /** Without `past`, the tab's series against that opponent goes on. */
  load(state: Omit<GameState, "past">, past: readonly PlayedGame[] | undefined, step?: number): void;
  /** The one on show. */
  position(): Position;
  /** Whether the game goes on the record when it ends. */
  counts(): boolean;
  play(move: number): void;
  playOnFromHere(): void;
  /** What is not changed stays, a set-up position included. */
  restart(change: { you?: Mark; start?: Position; opponent?: string }): void;
}

export function createGame(scope: Scope, { name, twoPlayer }: TwoPlayerDescriptor, viewName: () => string): GameInPlay {
  const { rules, released } = twoPlayer;
  const { clock, drafts, notices, storage } = scope.shell;
  const store = scope.store<GameState>({
    you: "X",
    opponent: twoPlayer.ladder[0].name,
    seed: 0,
    start: rules.start,
    moves: [],
    positions: [rules.start],
    past: [],
    notes: {},
    isPractice: false,
    showsVerdicts: false,
    isFromLesson: false,
  });
  const { getState: get, setState: set } = store;
  const timeline = scope.timeline({ stepsPerSecond: 1.25 });
  const comment = scope.task("comment", {
    input() {
      const { opponent, past, positions, moves } = get();
      return { game: name, opponent, games: past, positions, moves };
    },
    runsWhen: () => true,
  });
  const reply = scope.task("reply", {
    input() {
      const { you, opponent, seed, start, moves, positions, past } = get();
      const position = positions[moves.length];
      const isDue = !isOver(position) && moverIn(rules, position) !== you && viewName() === "play";
      return isDue ? { game: name, opponent, seed, games: [...past, { you, start, moves }] } : undefined;
    },
    choices: ({ opponent }) => [opponent],
    runsWhen: () => true,
    isMove: true,
  });
  const ladder = createSaved(storage, LADDER_FORMAT, { records: {} }, released?.records ?? `ladder.${name}`);

  const isOver = (position: Position): boolean => outcomeIn(rules, position) !== undefined;
  const counts = (): boolean => get().start === rules.start && !get().isPractice;
  const seriesAgainst = (opponent: string): string => drafts.getState()[`${name}.${opponent}`] ?? "";
  const keepSeries = (opponent: string, past: string): void => drafts.setState({ [`${name}.${opponent}`]: past });

  let askedAt = 0;
  reply.subscribe(({ status }, before) => {
    if (status === "running" && before.status !== "running") askedAt = clock.now();
  });
  scope.watch(
    () => reply.getState().result,
    (answer) =>
      answer &&
      clock.after(askedAt + REPLY_PAUSE_MS - clock.now(), () => scope.batch(() => append(answer.move, answer.logs))),
  );

  function append(move: number, logs: readonly string[] = []): void {
    const { you, opponent, start, positions, notes } = get();
    const moves = [...get().moves, move];
    const position = rules.play(positions[moves.length - 1], move);
    set({
      moves,
      positions: [...positions, position],
      notes: logs.length > 0 ? { ...notes, [moves.length]: logs } : notes,
    });
    timeline.grow(moves.length);
    if (!isOver(position) || !counts()) return;
    // Back can lead to any earlier state of a game, so the tab remembers which games it has counted.
    const id = [opponent, you, get().seed, get().past.length].join("/");
    const counted = drafts.getState()[`${name}-counted`]?.split(" ") ?? [];
    if (counted.includes(id)) {
      set({ isPractice: true });
      return;
    }
    drafts.setState({ [`${name}-counted`]: [...counted, id].slice(-GAMES_REMEMBERED).join(" ") });
    const played = { you, start, moves };
    set({ past: [...parsePast(rules, seriesAgainst(opponent)), played].slice(-MAX_PAST) });
    keepSeries(opponent, makePast(rules, get().past));
    ladder.update(({ records }) => ({
      records: { ...records, [opponent]: withGame(rules, records[opponent] ?? NO_GAMES, played) },
    }));
  }

  /** Goes on from the move on show. Back returns to any later ones. */
  function branch(goOn: () => void): void {
    const { step } = timeline.getState();
    const { moves, positions, notes } = get();
    scope.undoableIf(step < moves.length, () => {
      const isPractice = get().isPractice || isOver(positions[moves.length]);
      set({
        moves: moves.slice(0, step),
        positions: positions.slice(0, step + 1),
        notes: notesUpTo(notes, step),
        isPractice,
      });
      timeline.load(step);
      goOn();
    });
  }

  function load(state: Omit<GameState, "past">, past: readonly PlayedGame[] | undefined, step?: number): void {
    const series = seriesAgainst(state.opponent);
    // An earlier state of this series, as after Back, leaves the later games in it.
    if (past && !series.startsWith(makePast(rules, past))) keepSeries(state.opponent, makePast(rules, past));
    set({ ...state, past: past ?? parsePast(rules, series) });
    timeline.load(state.moves.length, step);
  }

  return {
    ...store,
    timeline,
    reply,
    comment,
    ladder,
    load,
    counts,
    position: () => get().positions[timeline.getState().step],
    play(move) {
      const position = get().positions[timeline.getState().step];
      const isAnalysis = viewName() === "analysis";
      if (!rules.moves(position).includes(move) || !(isAnalysis || moverIn(rules, position) === get().you)) return;
      const leavesGame = isAnalysis && !get().isPractice && timeline.getState().step < get().moves.length;
      branch(() => {
        if (isAnalysis) set({ isPractice: true });
        append(move);
      });
      if (leavesGame)
        notices.notify({ topic: "link", text: "This is a new line. Back returns to the game you played." });
    },
    playOnFromHere: () => branch(() => {}),
    restart(change) {
      const { you, start, opponent, positions } = get();
      const next = { ...get(), ...change };
      const hasPlayed = positions.slice(0, -1).some((position) => moverIn(rules, position) === you);
      const losesNothing = !hasPlayed && next.start === start && next.opponent === opponent;
      scope.undoableIf(!losesNothing, () => {
        // A game that did not count, or did not end, would otherwise get the same replies again.
        const seed =
          hasPlayed && !(counts() && isOver(positions[positions.length - 1])) ? scope.shell.freshSeed() : next.seed;
        const fresh = { seed, moves: [], positions: [next.start], notes: {}, isPractice: false, isFromLesson: false };
        load({ ...next, ...fresh }, undefined);
        if (reply.getState().status === "failed") reply.reset();
      });
    },
  };
}
