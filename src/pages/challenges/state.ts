import type { StoreApi } from "zustand/vanilla";
import { ok } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { PlayerChoice } from "../../games/tictactoe/cast";
import type { Challenge } from "../../sessions/flags";
import type { Utterance } from "../../sessions/mock";
import { parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf, speedField, type Timeline } from "../../shell/state/timeline";
import { ChallengesLink, MAX_TYPED_LINES } from "./link";

interface Setup {
  readonly challenge: Challenge;
  readonly mode: "idle" | "run" | "type";
  readonly player: PlayerChoice;
  readonly opponent: PlayerChoice;
  readonly seed: number;
  /** The lines that the user has typed into the session. */
  readonly lines: readonly string[];
}

export interface Challenges extends Page {
  readonly setup: StoreApi<Setup>;
  readonly timeline: Timeline;
  readonly match: Task<"match">;
  readonly puzzles: Task<"puzzles">;
  readonly typed: Task<"typed">;
  begin(challenge: Challenge, mode: "run" | "type"): void;
  /** Ends a run or a session that the change bears on. Back returns to it. */
  change(change: Partial<Pick<Setup, "player" | "opponent" | "seed">>): void;
  type(text: string): void;
  saveAsFile(): void;
}

/** No run has this many steps, so it stands for the last. */
const END = Number.MAX_SAFE_INTEGER;

export function createChallenges(scope: Scope): Challenges {
  const setup = scope.store<Setup>({
    challenge: "match",
    mode: "idle",
    player: "hunter",
    opponent: "house",
    seed: 0,
    lines: [],
  });
  const { getState: get, setState: set } = setup;
  const match = scope.task("match", {
    input() {
      const { challenge, mode, player, opponent, seed } = get();
      return mode === "run" && challenge === "match" ? { player, opponent, seed } : undefined;
    },
    choices: ({ player, opponent }) => [player, opponent],
    runsWhen: () => true,
  });
  const puzzles = scope.task("puzzles", {
    input: () => (get().mode === "run" && get().challenge !== "match" ? { seed: get().seed } : undefined),
    runsWhen: () => true,
  });
  const typed = scope.task("typed", {
    input() {
      const { challenge, mode, seed, lines } = get();
      const opponent = challenge === "match" ? get().opponent : "house";
      return mode === "type" ? { challenge, seed, lines, opponent } : undefined;
    },
    choices: ({ opponent }) => [opponent],
    runsWhen: () => true,
  });
  const pages = (): readonly (readonly Utterance[])[] | undefined =>
    (match.getState().result ?? puzzles.getState().result)?.pages;
  const timeline = scope.timeline({ stepsPerSecond: 2, length: () => lastStepOf(pages()) });

  function show(change: Partial<Setup>, step = END): void {
    set({ lines: [], ...change });
    // Another session's transcript must not stand in while this one's is on its way.
    typed.dropLatest();
    timeline.expect(step);
  }

  return {
    setup,
    timeline,
    match,
    puzzles,
    typed,
    begin(challenge, mode) {
      const before = get();
      const task = challenge === "match" ? match : puzzles;
      const isSame = challenge === before.challenge && mode === before.mode;
      if (isSame && mode === "run" && task.getState().status === "running") return;
      // What has been seen to its end gets a new seed; anything else keeps it, so that players can be compared.
      const isRepeat = isSame && (mode === "type" || task.getState().status === "done");
      scope.undoable(() => {
        show({ challenge, mode, seed: isRepeat ? scope.shell.freshSeed() : before.seed });
        task.refresh();
        if (mode === "run" && task.getState().status !== "done") task.reset();
      });
    },
    change(change) {
      const { challenge, mode } = get();
      const bearsOnIt = "seed" in change || (challenge === "match" && ("opponent" in change || mode === "run"));
      if (mode === "idle" || !bearsOnIt) set(change);
      else scope.undoable(() => show({ ...change, mode: mode === "run" && !("seed" in change) ? "idle" : mode }));
    },
    type(text) {
      const lines = [...get().lines, ...text.split(/\r\n|[\r\n]/, MAX_TYPED_LINES + 1)];
      if (lines.length <= MAX_TYPED_LINES) set({ lines });
      else
        scope.shell.notices.notify({
          topic: "typed",
          text: `That was not sent: a session holds ${MAX_TYPED_LINES.toLocaleString("en")} lines at most.`,
        });
    },
    saveAsFile() {
      const said = get().mode === "type" ? typed.getState().latest?.transcript : pages()?.flat();
      scope.shell.download(`${get().challenge}.txt`, (said ?? []).map(({ text }) => text).join(""));
    },
    open(query) {
      const parsed = parseLink(ChallengesLink, query);
      if (!parsed.ok) return parsed;
      const { t, speed, typed: lines = [], seed = scope.shell.freshSeed(), ...link } = parsed.value;
      show({ ...link, seed, lines }, t);
      timeline.setState({ speed });
      return ok(undefined);
    },
    fields() {
      const { lines, ...rest } = get();
      const { step, length, awaited } = timeline.getState();
      const t = awaited === undefined ? step < length && step : awaited < END && awaited;
      return { ...rest, t, speed: speedField(timeline), typed: lines.length > 0 && pack(lines) };
    },
  };
}
