import type { Bots } from "../../bots/bot";

/** What a worker lends its jobs. */
export interface Context {
  readonly bots: Bots;
  now(): number;
}
