import * as v from "valibot";
import { CountSchema } from "../../common/stored/lists";
import type { GameDescriptor } from "../descriptor";
import { remarkOnDeaths, remarkOnUnfilled, scoreSnakes } from "./league/score";
import { SETTINGS, type SnakePlay, type SnakeTerms, seatsOn, termsOf } from "./league/terms";
import { SNAKE_BOTS } from "./roster";
import { PYTHON_STARTER, STARTER } from "./starter";
import { CAUSES_OF_DEATH, describeDeath } from "./tick";
import { RULEBOOK } from "./world";

const LifeSchema = v.object({
  turns: v.string(),
  end: v.picklist(["alive", "filled", "dead", "forfeit"]),
  length: CountSchema,
  cause: v.optional(v.picklist(CAUSES_OF_DEATH)),
});

export const snake: GameDescriptor<SnakeTerms, SnakePlay> = {
  name: "snake",
  title: "Snake",
  words: { game: "game", fixtures: "games" },
  builtIns: SNAKE_BOTS,
  firstEntrants: ["random", "greedy", "astar", "tactician"],
  starter: { name: "My snake", source: STARTER, python: PYTHON_STARTER },
  botFunctions: ["turn"],
  takesServers: true,
  settings: SETTINGS,
  termsOf,
  chosenIn: ({ field }) => ({ rules: field.rules, size: `${field.width}x${field.height}` }),
  seats: ({ field }) => seatsOn(field),
  play: async (terms, { seed }, participants, { onWait }) => ({
    lives: await (await import("./league/play")).playSnake(terms, seed, participants, onWait),
  }),
  playSchema: v.object({ lives: v.array(LifeSchema) }),
  replayFile: async (terms, entrants, played) =>
    (await import("./league/replays")).makeReplayFile(terms, entrants, played),
  score: scoreSnakes,
  idleColumns: ({ field }) => (RULEBOOK[field.rules].isAlone ? [] : ["filled"]),
  remarks: (terms, entrants, results) => [
    ...remarkOnDeaths(entrants, results),
    ...remarkOnUnfilled(terms, entrants, results),
  ],
  outcome({ lives }, _, seat) {
    const { end, length, cause } = lives[seat];
    return {
      alive: `survived at length ${length}`,
      dead: `died at length ${length}${cause ? `: it ${describeDeath({ cause })}` : ""}`,
      filled: "filled the field",
      forfeit: "forfeited",
    }[end];
  },
};
