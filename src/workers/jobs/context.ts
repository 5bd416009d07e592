import type { Bots } from "../bot";

/** What a worker lends its jobs. */
export interface Context {
  readonly bots: Bots;
  now(): number;
}
