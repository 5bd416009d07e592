import * as v from "valibot";
import { CountSchema } from "../../common/stored/lists";
import { counted } from "../../common/words";
import type { GameDescriptor } from "../descriptor";
import type { PuzzlePlay, PuzzleTerms } from "./league/boards";
import { scoreBoards } from "./league/score";
import { HEURISTICS } from "./setup";
import { PYTHON_STARTER, STARTER } from "./starter";

/** A bot is a heuristic, and guides A* on the same boards as the others. */
export const puzzle: GameDescriptor<PuzzleTerms, PuzzlePlay> = {
  name: "puzzle",
  title: "Puzzle",
  words: { game: "board", fixtures: "searches" },
  builtIns: HEURISTICS,
  firstEntrants: ["misplaced", "distance", "patterns"],
  starter: { name: "My heuristic", source: STARTER, python: PYTHON_STARTER },
  botFunctions: ["estimate"],
  settings: [],
  termsOf: (common) => ({ ...common, rule: "knight" }),
  chosenIn: () => ({}),
  seats: () => 1,
  play: async (terms, fixture, [participant]) => ({
    attempt: (await import("./league/play")).playBoard(terms, fixture, participant),
  }),
  playSchema: v.object({
    attempt: v.object({
      moves: v.optional(v.string()),
      fewest: CountSchema,
      nodes: CountSchema,
      overestimates: v.boolean(),
    }),
  }),
  score: (_, entrants, results, onMeeting) => scoreBoards(entrants, results, onMeeting),
  outcome: ({ attempt: { moves, nodes } }) =>
    moves === undefined ? "found no solution" : `found ${counted(moves.length, "move")} with ${counted(nodes, "node")}`,
};
