import { availableParallelism } from "node:os";
import { printable } from "../../common/text";
import { counted, figure } from "../../common/words";
import { isRulesError } from "../../games/bot";
import type { GameDescriptor, Played } from "../../games/descriptor";
import { faultInLeague, type League, termsOf, type Wanted } from "../../league/league";
import { gamesThatFit, megabytesAGame } from "../../league/memory";
import { Pace } from "../../league/pace";
import { type Referee, runLeague } from "../../league/run";
import { Schedule } from "../../league/schedule";
import { recordOf, remarksOn, standingsCsv, standingsOf } from "../../league/standings";
import { causeOf, EXIT_BAD_INPUT, EXIT_INTERRUPTED, Failure } from "../failure";
import { warn } from "../statusLine";
import { greet } from "./botServer";
import { readEntries } from "./entries";
import { showProgress } from "./progress";
import { openRecord } from "./record";
import { hireThread } from "./referee";
import { prepareFolder, writeReplay } from "./replayFiles";
import { standingsText } from "./table";

interface Options extends Wanted {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
  readonly memory: number;
  readonly replays?: string;
  readonly record?: string;
  readonly timeout: number;
}

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function league(game: GameDescriptor, entries: readonly string[], options: Options): Promise<void> {
  const held: League = { game, terms: termsOf(game, options), entrants: await readEntries(game, entries) };
  const fault = faultInLeague(held);
  if (fault) throw new Failure(fault, EXIT_BAD_INPUT);
  if (options.replays !== undefined) prepareFolder(options.replays);

  await Promise.all(held.entrants.filter((entrant) => entrant.kind === "server").map(greet));
  const size = gamesAtOnce(held, options);
  const record = options.record === undefined ? undefined : openRecord(options.record, held);
  const schedule = new Schedule(held);
  const pace = new Pace(held, () => performance.now());
  const hire = (): Referee => pace.timing(hireThread(options.timeout));

  const control = new AbortController();
  const stop = (): void => control.abort();
  const replays: Promise<unknown>[] = [];
  let failure: unknown;
  function onResult(result: Played): void {
    if (options.replays === undefined) return;
    const written = writeReplay(options.replays, held, schedule.total, result).catch((error) => {
      failure ??= error;
      stop();
    });
    replays.push(written);
  }

  for (const signal of STOPPING_SIGNALS) process.once(signal, stop);
  const hideProgress = showProgress(held, schedule, pace);
  try {
    await runLeague(schedule, {
      size,
      hire: record ? () => record.keptBy(hire) : hire,
      onResult,
      signal: control.signal,
    });
  } catch (error) {
    throw isRulesError(error) ? new Failure(printable(causeOf(error)), EXIT_BAD_INPUT) : error;
  } finally {
    hideProgress();
    for (const signal of STOPPING_SIGNALS) process.off(signal, stop);
  }
  record?.close();
  await Promise.all(replays);

  printStandings(held, schedule.results, options);
  if (failure) throw failure;
  if (options.replays !== undefined) warn(`Wrote ${counted(schedule.results.length, "replay")} to ${options.replays}.`);
  if (schedule.isOver) return;
  const progress = `${figure(schedule.results.length)} of ${figure(schedule.total)} ${game.words.fixtures}`;
  const next = record
    ? "The same command goes on from here."
    : "With --record FILE, a league goes on where it stopped.";
  throw new Failure([`Stopped after ${progress}.`, pace.slowest(), next].filter(Boolean).join(" "), EXIT_INTERRUPTED);
}

function gamesAtOnce(held: League, { jobs, memory }: Options): number {
  // A server is on the clock, so it is not made to share itself or the machine with a second game unless asked.
  const wanted = jobs ?? (held.entrants.some(({ kind }) => kind === "server") ? 1 : availableParallelism());
  const size = Math.min(wanted, gamesThatFit(held, memory));
  const need = megabytesAGame(held);
  if (size < wanted || need > memory)
    warn(
      `A game may take ${figure(need)} MB and --memory is ${figure(memory)}, so the league plays ${figure(size)} at once.`,
    );
  return size;
}

function printStandings(held: League, results: readonly Played[], { json, csv }: Options): void {
  const standings = standingsOf(held, results);
  if (json) for (const standing of standings) console.log(JSON.stringify(recordOf(standing)));
  else process.stdout.write(csv ? standingsCsv(standings) : standingsText(held, standings));
  const remarks = results.length > 0 ? remarksOn(held, results, standings) : [];
  if (remarks.length === 0) return;
  if (json || csv) warn(remarks.join("\n"));
  else console.log(`\n${remarks.join("\n")}`);
}
