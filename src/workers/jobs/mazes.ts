import { type Digits, mazeOfDigits } from "../../games/mazes/digits";
import type { Ends } from "../../games/mazes/maze";
import { createPathfinder } from "../../games/mazes/run";
import type { MazeSetup } from "../../games/mazes/setup";
import { MazeRecorder, type MazeTrace } from "../../games/mazes/trace";
import type { Job } from "../../search/job";
import { isBounded } from "../../search/strategy";

/** More than a visit to every cell of the largest maze takes. A search in passes gets what ends while one draws. */
const [MAX_NODES, MAX_NODES_IN_PASSES] = [10_000_000, 200_000];

export function* searchMaze(input: { digits: Digits; ends: Ends; setup: MazeSetup }): Job<unknown, MazeTrace> {
  const { digits, ends, setup } = input;
  const maze = mazeOfDigits(digits);
  const recorder = new MazeRecorder(maze, setup);
  const maxNodes = setup.algorithm !== "jps" && isBounded(setup.algorithm) ? MAX_NODES_IN_PASSES : MAX_NODES;
  return recorder.finish(yield* createPathfinder(maze, setup, maxNodes)(ends, recorder));
}
