// A thread that plays one fixture at a time.
import { parentPort, workerData } from "node:worker_threads";
import { gameNamed } from "../../games/table";
import { type Assignment, playFixture } from "../../league/play";
import { interpreters } from "../interpreters";
import { connect } from "./botServer";
import type { RefereeMessage } from "./referee";

const post = (message: RefereeMessage): void => parentPort?.postMessage(message);

parentPort?.on("message", async (assignment: Assignment) => {
  const game = gameNamed(assignment.terms.game);
  post(await playFixture(game, assignment, { pulse: post, interpreters, connect: (url) => connect(url, workerData) }));
});
