import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { createPlayer } from "../../../src/games/tictactoe/players";
import { finish } from "../../../src/search/job";
import { MatchClient } from "../../../src/sessions/match/client";
import { MatchServer } from "../../../src/sessions/match/server";
import { converse } from "../../../src/sessions/mock";
import { ProtocolError } from "../../../src/sessions/session";

const serverOf = (opponent, rounds) =>
  new MatchServer({ rounds, opponent: createPlayer(opponent, seeded(1)), flag: "F{x}" });
const clientOf = (player, name = "Ada") => new MatchClient(name, createPlayer(player, seeded(2)));

function hearing(...lines) {
  const client = clientOf("rules");
  for (const line of lines) finish(client.hear(line));
  return client;
}

const START = ["Please, name yourself.", "Round number 1.", "Server vs. Ada. Current score: 0.0 - 0.0"];

test("hunter wins the flag from house in 500 rounds, and loses none", () => {
  const { score, opponentScore, wins, draws, losses, flag } = finish(
    converse(serverOf("house", 500), clientOf("hunter")),
  );
  expect({ losses, flag, rounds: wins + draws }).toEqual({ losses: 0, flag: "F{x}", rounds: 500 });
  expect([score, opponentScore]).toEqual([wins + draws / 2, draws / 2]);
});

test("a client that loses rounds stays in step and gets no flag", () => {
  const result = finish(converse(serverOf("perfect", 50), clientOf("random")));
  expect(result).toMatchObject({ wins: 0, flag: null, opponentScore: result.losses + result.draws / 2 });
  expect(result.losses + result.draws).toBe(50);
});

test("rows whose last spaces were trimmed are read the same", () => {
  const server = serverOf("house", 20);
  const trim = (text) => text?.replace(/ +$/gm, "");
  const trimmed = {
    greeting: server.greeting,
    answer(line) {
      const { text, afterPause } = server.answer(line);
      return { text: trim(text), afterPause: trim(afterPause) };
    },
  };
  expect(finish(converse(trimmed, clientOf("rules")))).toEqual(
    finish(converse(serverOf("house", 20), clientOf("rules"))),
  );
});

test("a name that looks like a score confuses nothing", () => {
  const result = finish(converse(serverOf("random", 10), clientOf("perfect", "Final score: 9.0 - 0.0")));
  expect(result.score + result.opponentScore).toBe(10);
});

test("a winner waits for the flag through other lines, and a loser needs no last line", () => {
  const won = [...START, " X |   |", "   |   |", "   |   |", "Final score: 0.0 - 1.0", "Well played."];
  expect(hearing(...won).hasResult).toBe(false);
  expect(hearing(...won, "Your flag is: F{x}").result.flag).toBe("F{x}");
  expect(hearing(...START, "Final score: 1.0 - 0.0").hasResult).toBe(true);
});

test.each([
  ["babbles", Array(101).fill("hello"), /100 lines with nothing to answer/],
  ["says something strange in a round", [...START, "hello"], /in round 1 it sent "hello"/],
  ["moves twice", [...START, " X | X |", "   |   |", "   |   |"], /no legal move/],
  ["shows an empty board twice", [...START, ...Array(6).fill("   |   |")], /no legal move/],
])("a server that %s is given up on", (_, lines, message) => {
  expect(() => hearing(...lines)).toThrow(ProtocolError);
  expect(() => hearing(...lines)).toThrow(message);
});
