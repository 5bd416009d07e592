// `--record`: a JSON line for each game, from which a league that was stopped goes on.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import * as v from "valibot";
import { counted } from "../../common/words";
import type { Played } from "../../games/descriptor";
import type { League } from "../../league/league";
import type { Assignment } from "../../league/play";
import type { Referee } from "../../league/run";
import { playedSchema } from "../../league/stored";
import { causeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";
import { warn } from "../statusLine";

/** On the last line of each fixture, with all that the table needs of it. */
interface Closing {
  readonly version: 1;
  readonly terms: unknown;
  /** Names the fixture by its round and its entrants. */
  readonly meeting: string;
  /** A hash of all that decides its result, the entrants' code included. */
  readonly key: string;
  readonly played: Played;
}

interface Entry {
  readonly closing: Closing;
  readonly text: string;
}

function namesOf({ seats }: Assignment): string[] {
  return seats.map(({ entrant }) => entrant.name);
}

function keyOf({ terms, fixture: { round, seed }, seats }: Assignment): string {
  const text = JSON.stringify([terms, round, seed, seats], (name, value) => (name === "file" ? undefined : value));
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

/** A file of rules is one of the terms, and too long to print. */
function shown(terms: unknown): string {
  return JSON.stringify(terms, (_, value) => (typeof value === "string" && value.length > 40 ? "…" : value));
}

/** Lines after the last whole fixture are dropped: they are from one that was cut short. */
function readEntries(path: string, { game, terms }: League): Map<string, Entry> {
  const refuse = (reason: string): Failure => new Failure(`${path}, ${reason} Name another file.`, EXIT_BAD_INPUT);
  const schema = v.object({
    version: v.literal(1),
    terms: v.unknown(),
    meeting: v.string(),
    key: v.string(),
    played: playedSchema(game),
  });
  const entries = new Map<string, Entry>();
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [""];
  const cutShort = lines.pop() as string;
  if (!'{"'.startsWith(cutShort.slice(0, 2))) throw refuse(`line ${lines.length + 1}: this is no league's record.`);
  let text = "";
  for (const [at, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const parsed = v.safeParse(
      v.pipe(v.string(), v.parseJson(), v.object({ game: v.string(), closing: v.optional(v.looseObject({})) })),
      line,
    );
    if (!parsed.success) throw refuse(`line ${at + 1}: this is no league's record.`);
    text += `${line}\n`;
    const { closing: written } = parsed.output;
    if (!written) continue;
    if (JSON.stringify(written.terms) !== JSON.stringify(terms))
      throw refuse(`line ${at + 1}: this league was played under other terms, ${shown(written.terms)}.`);
    const closing = v.safeParse(schema, written);
    if (!closing.success) throw refuse(`line ${at + 1}: it is damaged, or from a newer plyground.`);
    entries.set(closing.output.meeting, { closing: closing.output, text });
    text = "";
  }
  return entries;
}

export interface LeagueRecord {
  /** A referee who takes a result from the record where it can, and writes down any other. */
  keptBy(hire: () => Referee): Referee;
  /** Leaves out the games that have been played again. */
  close(): void;
}

export function openRecord(path: string, league: League): LeagueRecord {
  const { game, terms } = league;
  function onFile<Value>(exitCode: number, act: () => Value): Value {
    try {
      return act();
    } catch (error) {
      throw error instanceof Failure
        ? error
        : new Failure(`Cannot keep the record in ${path}: ${causeOf(error)}.`, exitCode);
    }
  }

  const entries = onFile(EXIT_BAD_INPUT, () => readEntries(path, league));
  function rewrite(): void {
    writeFileSync(`${path}.new`, [...entries.values()].map(({ text }) => text).join(""));
    renameSync(`${path}.new`, path);
  }
  onFile(EXIT_BAD_INPUT, rewrite);
  if (entries.size > 0)
    warn(`${path} holds ${counted(entries.size, "earlier result")}. The league goes on from there.`);

  function write(assignment: Assignment, closing: Closing): void {
    const names = namesOf(assignment);
    const { played } = closing;
    const games = game.recordOf?.(played, names) ?? [
      {
        round: played.fixture.round + 1,
        entrants: names,
        outcomes: names.map((_, seat) => game.outcome(played, 0, seat)),
      },
    ];
    const lines = games.map((each, at) => ({ ...each, game: game.name, ...(at === games.length - 1 && { closing }) }));
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    entries.set(closing.meeting, { closing, text });
    onFile(EXIT_FAILED, () => appendFileSync(path, text));
  }

  return {
    close: () => onFile(EXIT_FAILED, rewrite),
    keptBy(hire) {
      let referee: Referee | undefined;
      return {
        dismiss: () => referee?.dismiss(),
        async play(assignment, onPulse) {
          const { fixture } = assignment;
          const meeting = JSON.stringify([fixture.round, ...namesOf(assignment)]);
          const key = keyOf(assignment);
          const earlier = entries.get(meeting)?.closing;
          if (earlier?.key === key) return { ...earlier.played, fixture };
          referee ??= hire();
          const played = await referee.play(assignment, onPulse);
          write(assignment, { version: 1, terms, meeting, key, played });
          return played;
        },
      };
    },
  };
}
