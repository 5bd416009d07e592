import { seeded } from "../../common/random";
import { advance } from "./advance";
import { emptyWorld, type Field, type World } from "./world";

/** Tick 0 of a local game: a resting snake for each name, with its place in the list as its id, and the first food. */
export function openingWorld(field: Field, names: readonly string[], seed: number): World {
  const joins = names.map((name, id) => ({ id, name }));
  return { ...advance(emptyWorld(field), { joins }, seeded(seed)).world, tick: 0 };
}
