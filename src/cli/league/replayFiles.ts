import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cleanName } from "../../common/text";
import type { Played } from "../../games/descriptor";
import type { League } from "../../league/league";
import { causeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";

/** At four bytes a character, this still fits a file's name. */
const LONGEST_NAME = 50;

/** Fails before the league is played, not after. */
export function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot write replays to ${folder}: ${causeOf(error)}.`, EXIT_BAD_INPUT);
  }
}

/** As `game-07.json`, `game-07-heat-2.json` or, solo, `game-07-3-ada.json`. */
export async function writeReplay(
  folder: string,
  { game, terms, entrants }: League,
  fixtures: number,
  result: Played,
): Promise<void> {
  if (!game.replayFile) return;
  const perRound = fixtures / terms.games;
  const { index, round, entrants: seated } = result.fixture;
  const number = (index % perRound) + 1;
  // The number keeps apart names that differ only in case, or in what a file's name cannot hold.
  const solo = `-${number}-${cleanName(entrants[seated[0]].name, LONGEST_NAME).replace(/[^\p{L}\p{N}]+/gu, "_")}`;
  const suffix = game.seats(terms) === 1 ? solo : perRound > 1 ? `-heat-${number}` : "";
  const path = join(folder, `game-${`${round + 1}`.padStart(`${terms.games}`.length, "0")}${suffix}.json`);
  try {
    writeFileSync(path, await game.replayFile(terms, entrants, result));
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${causeOf(error)}.`, EXIT_FAILED);
  }
}
