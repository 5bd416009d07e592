import { expect, test } from "vitest";
import { rowsOf, WINDOWS, winningWindows } from "../../../src/games/connect4/grid";
import { gridOf, RULES } from "../../../src/games/connect4/rules";
import { outcomeIn } from "../../../src/games/twoPlayer/moves";
import { randomPosition } from "./positions";

test("there are 7, 49, 238, 1,120 and 4,263 positions after one to five stones", () => {
  let layer = [""];
  const counts = [1, 2, 3, 4, 5].map(() => {
    const next = layer.flatMap((position) => RULES.moves(position).map((move) => RULES.play(position, move)));
    layer = [...new Map(next.map((position) => [RULES.keyOf(position), position])).values()];
    return layer.length;
  });
  expect(counts).toEqual([7, 49, 238, 1120, 4263]);
});

test("stones fall, and X starts", () => {
  expect(rowsOf(gridOf("4453")).slice(3)).toEqual([".......", "...O...", "..OXX.."]);
});

test.each([
  ["a row", "4455667", "X", [38, 39, 40, 41]],
  ["a column", "12121232", "O", [15, 22, 29, 36]],
  ["a rising diagonal", "12233434474", "X", [17, 23, 29, 35]],
  ["a falling diagonal", "76655454414", "X", [17, 25, 33, 41]],
])("%s wins", (_, position, winner, cells) => {
  expect(outcomeIn(RULES, position.slice(0, -1))).toBeUndefined();
  expect(outcomeIn(RULES, position)).toBe(winner);
  expect(winningWindows(gridOf(position))).toEqual([cells]);
});

test("the estimate that is kept stone by stone is the sum over all 69 windows", () => {
  expect(WINDOWS).toHaveLength(69);
  for (let seed = 0; seed < 50; seed++) {
    const { cells, balance } = gridOf(randomPosition(seed % 30, seed));
    const worths = WINDOWS.map((window) => {
      const [x, o] = ["X", "O"].map((mark) => window.filter((cell) => cells[cell] === mark).length);
      return x && o ? 0 : [0, 1, 4, 16][x] - [0, 1, 4, 16][o];
    });
    expect(balance).toBe(worths.reduce((total, worth) => total + worth));
  }
});

test.each([
  ["4481", 'move 3 is "8", but a column is 1 to 7.'],
  ["4444444", "move 7 is in column 4, which is full."],
  ["44556671", "move 8 comes after X has won."],
])("%s is refused", (text, error) => {
  expect(RULES.parsePosition(text)).toEqual({ ok: false, error });
});
