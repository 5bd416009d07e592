import { pick, seeded } from "../../../src/common/random";
import { RULES } from "../../../src/games/connect4/rules";

/** An unfinished game of so many stones, in which neither side has taken a win. */
export function randomPosition(stones, seed) {
  const random = seeded(seed);
  let position = "";
  while (position.length < stones) {
    const quiet = RULES.moves(position).filter((move) => RULES.moves(position + move).length > 0);
    position = quiet.length > 0 ? position + pick(quiet, random) : "";
  }
  return position;
}
