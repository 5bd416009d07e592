import { availableParallelism } from "node:os";
import type { GameDescriptor } from "../../games/descriptor";
import { faultInLeague, type League, termsOf, type Wanted } from "../../league/league";
import { type Referee, runLeague } from "../../league/run";
import { Schedule } from "../../league/schedule";
import { recordOf, remarksOn, standingsCsv, standingsOf } from "../../league/standings";
import { EXIT_BAD_INPUT, Failure } from "../failure";
import { bar, clearStatus, showStatus, warn } from "../statusLine";
import { greet } from "./botServer";
import { readEntries } from "./entries";
import { openRecord } from "./record";
import { hireThread } from "./referee";
import { prepareFolder, writeReplays } from "./replayFiles";
import { standingsText } from "./table";

interface Options extends Wanted {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
  readonly replays?: string;
  readonly record?: string;
  readonly timeout: number;
}

const REDRAW_MS = 200;

export async function league(game: GameDescriptor, entries: readonly string[], options: Options): Promise<void> {
  const held: League = { game, terms: termsOf(game, options), entrants: await readEntries(game, entries) };
  const fault = faultInLeague(held);
  if (fault) throw new Failure(fault, EXIT_BAD_INPUT);
  if (options.replays !== undefined) prepareFolder(options.replays);

  const servers = held.entrants.filter((entrant) => entrant.kind === "server");
  await Promise.all(servers.map(greet));
  // A server is on the clock, so it is not made to share itself or the machine with a second game unless asked.
  const size = options.jobs ?? (servers.length > 0 ? 1 : availableParallelism());
  const record = options.record === undefined ? undefined : openRecord(options.record, held);
  const hire = (): Referee => hireThread(options.timeout);
  const schedule = await play(held, size, record ? () => record.keptBy(hire) : hire);
  record?.close();

  const standings = standingsOf(held, schedule.results);
  if (options.json) for (const standing of standings) console.log(JSON.stringify(recordOf(standing)));
  else process.stdout.write(options.csv ? standingsCsv(standings) : standingsText(held, standings));
  const remarks = remarksOn(held, schedule.results, standings);
  if (remarks.length > 0) {
    if (options.json || options.csv) warn(remarks.join("\n"));
    else console.log(`\n${remarks.join("\n")}`);
  }
  if (options.replays !== undefined) await writeReplays(options.replays, held, schedule.results);
}

async function play(held: League, size: number, hire: () => Referee): Promise<Schedule> {
  const schedule = new Schedule(held);
  const unit = held.game.words.fixtures;
  const start = performance.now();
  const progress = (): string =>
    `${bar(schedule.results.length, schedule.total)} ${unit}, ${Math.floor((performance.now() - start) / 1000)} s`;
  const redraw = setInterval(() => showStatus(progress), REDRAW_MS);
  try {
    await runLeague(schedule, { size, hire });
    return schedule;
  } finally {
    clearInterval(redraw);
    clearStatus();
  }
}
