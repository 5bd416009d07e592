import * as v from "valibot";
import { CountSchema } from "../../common/stored/lists";
import type { GameDescriptor } from "../descriptor";
import { remarkOnUnfilled, scoreSnakes } from "./league/score";
import { SETTINGS, type SnakePlay, type SnakeTerms, seatsOn, termsOf } from "./league/terms";
import { SNAKE_BOTS } from "./roster";
import { STARTER } from "./starter";
import { RULEBOOK } from "./world";

const LifeSchema = v.object({
  turns: v.string(),
  end: v.picklist(["alive", "filled", "dead", "forfeit"]),
  length: CountSchema,
});

export const snake: GameDescriptor<SnakeTerms, SnakePlay> = {
  name: "snake",
  title: "Snake",
  words: { game: "game", fixtures: "games" },
  builtIns: SNAKE_BOTS,
  firstEntrants: ["random", "greedy", "astar", "tactician"],
  starter: { name: "My snake", source: STARTER },
  takesServers: true,
  settings: SETTINGS,
  termsOf,
  chosenIn: ({ field }) => ({ rules: field.rules, size: `${field.width}x${field.height}` }),
  seats: ({ field }) => seatsOn(field),
  play: async (terms, { seed }, participants, onWait) => ({
    lives: await (await import("./league/play")).playSnake(terms, seed, participants, onWait),
  }),
  playSchema: v.object({ lives: v.array(LifeSchema) }),
  replayFile: async (terms, entrants, played) =>
    (await import("./league/replays")).makeReplayFile(terms, entrants, played),
  score: scoreSnakes,
  idleColumns: ({ field }) => (RULEBOOK[field.rules].isAlone ? [] : ["filled"]),
  remarks: remarkOnUnfilled,
  outcome({ lives }, _, seat) {
    const { end, length } = lives[seat];
    return {
      alive: `survived at length ${length}`,
      dead: `died at length ${length}`,
      filled: "filled the field",
      forfeit: "forfeited",
    }[end];
  },
};
