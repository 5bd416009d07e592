import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { BOOK } from "../../../src/games/connect4/book";
import { BookedSolver, lookUp } from "../../../src/games/connect4/bookLookup";
import { bookKeyOf, mirrorOf, SURE_FROM } from "../../../src/games/connect4/perfect";
import { createPlayer } from "../../../src/games/connect4/players";
import { RULES } from "../../../src/games/connect4/rules";
import { FourSolver } from "../../../src/games/connect4/solver/solver";
import { outcomeIn } from "../../../src/games/twoPlayer/moves";
import { finish } from "../../../src/search/job";
import { FOUR_VIEW } from "../../../src/views/connect4/view";
import { randomPosition } from "./positions";

const choice = (name, position, seed = 1) => createPlayer(name, seeded(seed)).choose(position);
const solver = new FourSolver();

test.each(["tactics", "depth2", "depth4", "depth8", "mcts", "perfect"])(
  "%s takes a win, and else blocks one",
  (name) => {
    expect(choice(name, "1525357676")).toBe(4);
    expect(choice(name, "444444131617")).not.toBe(4);
    expect(choice(name, "44444413161")).toBe(1);
  },
);

test("the lesson's trap is beyond depth2's horizon, and within depth4's", () => {
  const { moves, step } = FOUR_VIEW.lesson;
  const position = moves.slice(0, step);
  for (const seed of range(10)) {
    expect(choice("depth2", position, seed)).toBe(Number(moves[step]));
    expect(choice("depth4", position, seed)).toBe(3);
  }
  expect(finish(solver.solve(moves.slice(0, step + 1))).moves).toBe(3);
  expect(outcomeIn(RULES, moves)).toBe("X");
});

test("the book has an answer to every reply until perfect is sure", () => {
  const keys = new Set(BOOK.split(/\s/).map((word) => bookKeyOf(word.slice(0, -1)).key));
  let positions = [""];
  while (positions[0].length < SURE_FROM) {
    expect(positions.filter((position) => !keys.has(bookKeyOf(position).key))).toEqual([]);
    positions = positions
      .map((position) => position + choice("perfect", position))
      .flatMap((position) => RULES.moves(position).map((reply) => position + reply));
  }
});

test("the book's outcomes are the solver's, and cost no search", () => {
  for (const word of BOOK.split(/\s/).filter(({ length }) => length >= 15))
    for (const position of [word, mirrorOf(word.slice(0, -1))])
      expect(lookUp(position).outcome).toBe(finish(solver.outcome(position)));
  expect(new BookedSolver().outcome("4").next()).toEqual({ done: true, value: -1 });
});

test.each(["random", "tactics", "depth4", "depth8", "perfect"])("perfect beats %s when it starts", (name) => {
  const players = [createPlayer("perfect", seeded(1)), createPlayer(name, seeded(2))];
  let position = "";
  while (!outcomeIn(RULES, position)) position += players[position.length % 2].choose(position);
  expect(outcomeIn(RULES, position)).toBe("X");
});

test("off its book, perfect keeps the outcome once it is sure, and says so before", () => {
  for (const seed of range(20)) {
    const position = randomPosition(12 + seed, seed);
    const { move, remark } = finish(createPlayer("perfect", seeded(1)).think(position));
    expect(remark).toBeUndefined();
    expect(0 - finish(solver.outcome(position + move))).toBe(finish(solver.outcome(position)));
  }
  expect(finish(createPlayer("perfect", seeded(1)).think("1")).remark).toMatch(/unsure/);
});
