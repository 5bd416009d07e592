import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeDocument } from "../../common/stored/document";
import { counted } from "../../common/words";
import { REPLAY_FORMAT } from "../../games/snake/stored/replay";
import { RULEBOOK } from "../../games/snake/world";
import type { League } from "../../league/league";
import { snakeReplay } from "../../league/replays";
import type { Played } from "../../league/results";
import { causeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";
import { bar, showStatus, warn } from "../statusLine";

/** Fails before the league is played, not after. */
export function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot write replays to ${folder}: ${causeOf(error)}.`, EXIT_BAD_INPUT);
  }
}

/** `game-07.json`, `game-07-heat-2.json` or, solo, `game-07-3-ada.json`. */
export function writeReplays(folder: string, { terms, entrants }: League, results: readonly Played[]): void {
  if (terms.game !== "snake") return;
  const perRound = results.length / terms.games;
  for (const result of results.filter((each) => each.game === "snake")) {
    const { index, round, entrants: seated } = result.fixture;
    const number = (index % perRound) + 1;
    // The number keeps apart names that differ only in case, or in what a file's name cannot hold.
    const solo = `-${number}-${entrants[seated[0]].name.replace(/[^\p{L}\p{N}]+/gu, "_")}`;
    const suffix = RULEBOOK[terms.field.rules].isAlone ? solo : perRound > 1 ? `-heat-${number}` : "";
    const path = join(folder, `game-${`${round + 1}`.padStart(`${terms.games}`.length, "0")}${suffix}.json`);
    showStatus(() => `${bar(index, results.length)} replays`);
    try {
      writeFileSync(path, makeDocument(REPLAY_FORMAT, snakeReplay(terms, entrants, result)));
    } catch (error) {
      throw new Failure(`Cannot write ${path}: ${causeOf(error)}.`, EXIT_FAILED);
    }
  }
  warn(`Wrote ${counted(results.length, "replay")} to ${folder}.`);
}
