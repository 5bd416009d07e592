import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ProtocolError } from "../../sessions/session";
import { causeOf, EXIT_FAILED, Failure } from "../failure";
import { type Address, makeAddress } from "../options";
import { warn } from "../statusLine";

export interface ConnectionOptions {
  readonly retries: number;
  /** In seconds. */
  readonly timeout: number;
}

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;

/**
 * Runs `talk` on a new connection, and again after a growing wait each time that it fails. The server has `timeout` to
 * make `talk` refresh its patience; bytes alone should not, or a server that dripped them could hold it for ever.
 */
export async function withRetries<Result>(
  server: Address,
  { retries, timeout }: ConnectionOptions,
  talk: (socket: Socket, patience: NodeJS.Timeout) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    const socket = connect({ ...server, noDelay: true });
    const patience = setTimeout(
      () => socket.destroy(new Error(`nothing to answer came for ${timeout} s`)),
      timeout * 1000,
    );
    let cause: string;
    try {
      return await talk(socket, patience);
    } catch (error) {
      // Another try would only hear the same.
      if (error instanceof ProtocolError) {
        throw new Failure(`${makeAddress(server)} does not follow the protocol: ${error.message}.`, EXIT_FAILED);
      }
      cause = `${makeAddress(server)}: ${causeOf(error)}.`;
    } finally {
      clearTimeout(patience);
      socket.destroy();
    }
    if (attempt === retries)
      throw new Failure(`${cause} Gave up after ${attempt + 1} ${attempt ? "tries" : "try"}.`, EXIT_FAILED);
    const wait = Math.min(FIRST_WAIT_MS * 2 ** attempt, LONGEST_WAIT_MS);
    warn(`${cause} Trying again in ${wait / 1000} s (${attempt + 1} of ${retries}).`);
    await sleep(wait);
  }
}
