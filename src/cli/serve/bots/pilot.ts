import type { Reply } from "../../../games/snake/battlesnake";
import type { Snake, World } from "../../../games/snake/world";

/** Steers a snake from outside the arena's thread, which never waits for it. */
export interface Pilot {
  /** `isFinal` says that it can steer no more. The fault is a whole sentence. */
  turn(world: World, snake: Snake): Promise<Reply & { readonly isFinal?: boolean }>;
  /** Its snake has died or retired. */
  rest?(world: World, snake: Snake): void;
  stop?(): void;
}
