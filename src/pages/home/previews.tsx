// The home page's moving pictures. They follow scripts, so that the first page needs no worker.

import type { ReactNode } from "react";
import { blankFirst } from "../../games/puzzle/board";
import { playAll } from "../../games/puzzle/rules";
import { range } from "../../games/range";
import { boardAfter, winningLines } from "../../games/tictactoe/board";
import { Tiles } from "../../views/puzzle/Tiles";
import { SnakeCanvas } from "../../views/snake/SnakeCanvas";
import { Marks } from "../../views/tictactoe/Marks";
import styles from "./home.module.css";

/** Counts about five to a second. */
export interface PreviewProps {
  beat: number;
}

const FORK = [0, 4, 8, 2, 6, 3, 7];

export function TicTacToePreview({ beat }: PreviewProps): ReactNode {
  const moves = FORK.slice(0, (Math.floor(beat / 4) + 5) % (FORK.length + 4));
  const board = boardAfter(moves);
  return <Marks board={board} last={moves.at(-1)} lines={winningLines(board)} />;
}

const GOAL = blankFirst(4);
const scramble = playAll("knight", GOAL, "fdqesr");
const JUMPS = scramble.ok ? [...scramble.value.toReversed(), GOAL, ...scramble.value] : [GOAL];

export function PuzzlePreview({ beat }: PreviewProps): ReactNode {
  return <Tiles board={JUMPS[Math.floor(beat / 4) % JUMPS.length]} goal={GOAL} moveMs={500} />;
}

const SIDE = 12;

/** The cells round a rectangle, clockwise. */
function circuit(left: number, top: number, width: number, height: number): number[] {
  const steps = [
    ...range(width).fill(1),
    ...range(height).fill(SIDE),
    ...range(width).fill(-1),
    ...range(height).fill(-SIDE),
  ];
  return steps.map((_, at) => steps.slice(0, at).reduce((cell, step) => cell + step, top * SIDE + left));
}

const CIRCUITS = [circuit(1, 1, 9, 4), circuit(2, 7, 6, 3).reverse()];

export function SnakePreview({ beat }: PreviewProps): ReactNode {
  const snakes = CIRCUITS.map((cells, id) => {
    const body = range(9 - 3 * id).map((back) => cells[(beat + 11 - back + cells.length) % cells.length]);
    const ahead = body[0] - body[1];
    const heading = ahead === 1 ? "right" : ahead === -1 ? "left" : ahead > 0 ? "down" : "up";
    return { id, name: "", body, heading } as const;
  });
  const world = { rules: "battle", width: SIDE, height: SIDE, tick: beat, snakes, food: [40, 106] } as const;
  return <SnakeCanvas scene={{ world, you: 0, hidesNames: true }} label="Two snakes" />;
}

function Typed({ lines, beat }: PreviewProps & { lines: readonly string[] }): ReactNode {
  const shown = (Math.floor(beat / 2) + lines.length) % (lines.length + 10);
  return <pre className={styles.screen}>{lines.slice(0, shown + 1).join("\n")}</pre>;
}

const SESSION = [
  "Round number 500.",
  " X | O | X",
  "---+---+---",
  " O | X |",
  "---+---+---",
  "   |   | O",
  "",
  "6",
  "Congratulations!",
  "VolgaCTF{…}",
];
const CODE = [
  "function move(board) {",
  "  // The centre first.",
  "  if (!board[4]) {",
  "    return 4;",
  "  }",
  "",
  "  // Your idea here.",
  "  return board",
  '    .indexOf("");',
  "}",
];

export function ChallengesPreview({ beat }: PreviewProps): ReactNode {
  return <Typed lines={SESSION} beat={beat} />;
}

export function BotsPreview({ beat }: PreviewProps): ReactNode {
  return <Typed lines={CODE} beat={beat} />;
}
