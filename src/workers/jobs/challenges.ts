import { seeded } from "../../common/random";
import { type Bots, isBotChoice } from "../../games/bot";
import { emptyCells } from "../../games/tictactoe/board";
import { castPlayer, type PlayerChoice } from "../../games/tictactoe/cast";
import { pointsPerRound } from "../../games/tictactoe/expectation";
import { Hunter } from "../../games/tictactoe/hunter";
import type { Learned } from "../../games/tictactoe/opponentModel";
import { POLICIES } from "../../games/tictactoe/players";
import { FIXED_PLAYERS } from "../../games/tictactoe/roster";
import type { Player } from "../../games/twoPlayer/game";
import { type Job, reporting } from "../../search/job";
import { type Challenge, randomFlag } from "../../sessions/flags";
import { MatchClient, type MatchResult, type Round } from "../../sessions/match/client";
import { MatchServer } from "../../sessions/match/server";
import { converse, typeInto, type Utterance } from "../../sessions/mock";
import { type Answered, PUZZLE, PuzzleClient, type PuzzleResult } from "../../sessions/puzzle/client";
import { PuzzleServer } from "../../sessions/puzzle/server";
import type { Client, Server } from "../../sessions/session";
import type { Context } from "./context";

export const ROUNDS = 500;
const BOARDS = 100;

export interface ChallengeProgress {
  readonly done: number;
  readonly total: number;
  readonly latest: readonly Utterance[];
}

interface Table {
  readonly seed: number;
  readonly opponent: PlayerChoice;
}

function matchServer({ seed, opponent }: Table, bots: Bots, rounds = ROUNDS): Server {
  const flag = randomFlag("match", seeded(seed));
  return new MatchServer({ rounds, opponent: castPlayer(opponent, bots, seed, 1), flag });
}

function puzzleServer(seed: number): Server {
  return new PuzzleServer({ boards: BOARDS, random: seeded(seed, 1), flag: randomFlag("puzzle", seeded(seed)) });
}

/** Runs a conversation and cuts its transcript into pages: the greeting, then one for each round or board. */
function* transcribe<Result>(
  server: Server,
  client: Client<Result>,
  beginsPage: (line: string, previous: string) => boolean,
): Job<ChallengeProgress, { result: Result; pages: Utterance[][] }> {
  const pages: Utterance[][] = [[]];
  let previous = "";
  const job = converse(server, client, ({ from, text }) => {
    if (from === "server" && beginsPage(text, previous)) pages.push([]);
    previous = text;
    const page = pages[pages.length - 1];
    const earlier = page.at(-1)?.from === from ? page.pop()?.text : "";
    page.push({ from, text: earlier + text });
  });
  return { result: yield* reporting(job, (progress) => ({ ...progress, latest: pages[pages.length - 1] })), pages };
}

export interface MatchRun extends Table {
  readonly player: PlayerChoice;
  readonly result: MatchResult;
  readonly pages: readonly (readonly Utterance[])[];
  readonly rounds: readonly (Round & { readonly notes: Record<number, string[]> })[];
  /** Exact mean points in a match, where the opponent does not learn. `best` never risks a loss. */
  readonly expected?: Readonly<Record<string, number>>;
  readonly learned?: Learned;
  readonly ms: number;
}

export interface MatchProgress extends ChallengeProgress, Pick<MatchRun, "opponent" | "rounds" | "ms"> {}

export function* match(
  input: Table & { player: PlayerChoice; length?: number },
  { bots, now }: Context,
): Job<MatchProgress, MatchRun> {
  const start = now();
  const player = castPlayer(input.player, bots, input.seed, 0);
  const rounds: MatchRun["rounds"][number][] = [];
  let notes: Record<number, string[]> = {};
  const noting: Player = {
    watch: (board, cell) => player.watch?.(board, cell),
    choose(board) {
      const cell = player.choose(board);
      const logs = bots.takeLogs();
      if (logs.length > 0) notes[10 - emptyCells(board).length] = logs;
      return cell;
    },
  };
  const client = new MatchClient(isBotChoice(input.player) ? "your bot" : input.player, noting, (round) => {
    rounds.push({ ...round, notes });
    notes = {};
  });
  const { opponent, length = ROUNDS } = input;
  const job = transcribe(matchServer(input, bots, length), client, (line) => line.startsWith("Round number"));
  const run = yield* reporting(job, (progress) => ({ ...progress, opponent, rounds, ms: now() - start }));
  const ms = now() - start;
  const learned = player instanceof Hunter ? player.learned : undefined;
  return { ...input, ...run, rounds, ms, learned, expected: expectationsAgainst(opponent, length) };
}

function expectationsAgainst(opponent: PlayerChoice, length: number): Record<string, number> | undefined {
  if (opponent === "hunter" || isBotChoice(opponent)) return undefined;
  const fixed = FIXED_PLAYERS.map((name) => [name, length * pointsPerRound(POLICIES[opponent], POLICIES[name])]);
  return { best: length * pointsPerRound(POLICIES[opponent]), ...Object.fromEntries(fixed) };
}

export interface PuzzleRun {
  readonly result: PuzzleResult;
  readonly pages: readonly (readonly Utterance[])[];
  readonly answers: readonly Answered[];
  readonly ms: number;
}

export function* puzzles(
  { seed }: { seed: number },
  { now, askForTables }: Context,
): Job<ChallengeProgress, PuzzleRun> {
  askForTables?.(PUZZLE);
  const start = now();
  const answers: Answered[] = [];
  const client = new PuzzleClient((answered) => answers.push(answered));
  const run = yield* transcribe(
    puzzleServer(seed),
    client,
    (line, previous) => /^\d/.test(line) && !/^\d/.test(previous),
  );
  return { ...run, answers, ms: now() - start };
}

/** A person's session, played again from its start, so that it lives in a link like any other run. */
export function typed(
  input: Table & { challenge: Challenge; lines: readonly string[] },
  { bots }: Context,
): ReturnType<typeof typeInto> {
  return typeInto(input.challenge === "match" ? matchServer(input, bots) : puzzleServer(input.seed), input.lines);
}
