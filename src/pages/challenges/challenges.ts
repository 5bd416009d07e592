import { create } from "zustand";
import type { PlayerChoice } from "../../bots/cast";
import { ok, type Result } from "../../games/result";
import type { Challenge } from "../../sessions/flags";
import type { LinkedPage } from "../../shell/state/address";
import { parseLink } from "../../shell/state/formats/link";
import { ChallengesLink } from "../../shell/state/formats/links";
import { pack } from "../../shell/state/formats/packed";
import { freshSeed } from "../../shell/state/seed";
import { createTask } from "../../shell/state/task";
import { createTimeline, speedField } from "../../shell/state/timeline";

interface ChallengesState {
  readonly challenge: Challenge;
  readonly mode: "idle" | "run" | "type";
  readonly player: PlayerChoice;
  readonly opponent: PlayerChoice;
  readonly seed: number;
  /** The lines that the user has typed into the session. */
  readonly lines: readonly string[];
}

export const useChallenges = create<ChallengesState>(() => ({
  challenge: "match",
  mode: "idle",
  player: "hunter",
  opponent: "house",
  seed: 0,
  lines: [],
}));

export const challengeTimeline = createTimeline({ stepsPerSecond: 2 });
export const matchTask = createTask("match");
export const puzzlesTask = createTask("puzzles");
export const typedTask = createTask("typed");

const { getState: get, setState: set } = useChallenges;

/** Changes the set-up, and runs whatever it then calls for. */
export function setUp(change: Partial<ChallengesState>, step?: number): void {
  set({ lines: [], ...change });
  for (const task of [matchTask, puzzlesTask, typedTask]) task.reset();
  // Until the run is back, the timeline holds the wanted step for the address.
  challengeTimeline.load(step === undefined ? 0 : step + 1, step);
  const { challenge, mode, player, opponent, seed } = get();
  const onDone = ({ pages }: { pages: readonly unknown[] }): void => challengeTimeline.load(pages.length - 1, step);
  if (mode === "type") converse();
  else if (mode === "run" && challenge === "puzzle") void puzzlesTask.run({ seed }, { onDone });
  else if (mode === "run") void matchTask.run({ player, opponent, seed }, { choices: [player, opponent], onDone });
}

function converse(): void {
  const { challenge, opponent, seed, lines } = get();
  void typedTask.run(
    { challenge, opponent, seed, lines },
    { choices: challenge === "match" ? [opponent] : [], keepsResult: true },
  );
}

export function typeLines(text: string): void {
  set({ lines: [...get().lines, ...text.split(/\r\n|[\r\n]/)] });
  converse();
}

function open(query: string): Result<void> {
  const parsed = parseLink(ChallengesLink, query);
  if (!parsed.ok) return parsed;
  const { t, speed, typed = [], seed = freshSeed(), ...link } = parsed.value;
  setUp({ ...link, seed, lines: typed }, t);
  challengeTimeline.setState({ speed });
  return ok(undefined);
}

export const challengesPage: LinkedPage = {
  route: "challenges",
  stores: [useChallenges, challengeTimeline],
  open,
  fields() {
    const { lines, ...state } = get();
    const { step, length } = challengeTimeline.getState();
    return {
      ...state,
      t: step < length && step,
      speed: speedField(challengeTimeline),
      typed: lines.length > 0 && pack(lines),
    };
  },
  scene() {
    const { challenge, mode, seed } = get();
    return [challenge, mode, mode !== "idle" && seed].join();
  },
  leave: () => challengeTimeline.pause(),
};
