import { expose } from "comlink";
import type { Played } from "../games/descriptor";
import { gameNamed } from "../games/table";
import { type Assignment, playFixture } from "../league/play";
import { interpreters } from "./interpreters";

// Pulses are posted beside comlink's messages. Through a proxy each would wait for an answer that a busy worker never reads.
const pulse = (seat: number | undefined): void => postMessage({ signal: "pulse", seat });

const play = (assignment: Assignment): Promise<Played> =>
  playFixture(gameNamed(assignment.terms.game), assignment, { pulse, interpreters });

export type RefereeApi = typeof play;

expose(play);
