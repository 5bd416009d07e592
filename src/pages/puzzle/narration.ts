import { counted, duration, figure } from "../../common/words";
import { blankFirst, blankLast, sameBoard, sizeOf } from "../../games/puzzle/board";
import { isSolvable } from "../../games/puzzle/parity";
import { legalMoves, type Puzzle } from "../../games/puzzle/rules";
import type { SolveProgress } from "../../games/puzzle/solve";
import type { Status } from "../../shell/ui/Stage";
import type { Play } from "./play";

export const UNSOLVABLE: Status = { title: "This board is unsolvable", detail: "No moves lead from it to this goal." };

function howToPlay({ rule, goal }: Puzzle): string {
  const size = sizeOf(goal);
  const order = sameBoard(goal, blankFirst(size))
    ? "Put the tiles in order, gap first."
    : sameBoard(goal, blankLast(size))
      ? "Put the tiles in order, gap last."
      : "Match the small goal.";
  return `${order} An orange tile can ${rule === "knight" ? "jump into the gap in an L, as a chess knight does" : "slide into the gap"}.`;
}

function describeProgress(progress: SolveProgress | undefined): string {
  if (!progress || progress.stage === "tables") return "Preparing the pattern tables, which is done only once.";
  return `No solution is shorter than ${progress.bound} moves.`;
}

export function describePlay(play: Play): Status {
  const { puzzle, boards, moves, solvedFrom = Infinity, effort } = play.getState();
  const { step } = play.timeline.getState();
  const [solver, hint] = [play.solver.getState(), play.hint.getState()];
  const board = boards[step];
  const isSolved = sameBoard(board, puzzle.goal);
  if (!isSolvable(board, puzzle.goal)) return UNSOLVABLE;
  if (solver.status === "running") return { title: "Solving…", detail: describeProgress(solver.progress) };
  if (hint.status === "running") return { title: "Finding a hint…", detail: describeProgress(hint.progress) };
  if (hint.result) {
    const { moves: way } = hint.result;
    const tile = board[legalMoves(puzzle.rule, board).find(({ letter }) => letter === way[0])?.to ?? 0];
    return { title: `Move tile ${tile}`, detail: `The goal is ${counted(way.length, "move")} away.` };
  }
  const stopped = [solver, hint].find(({ status }) => status === "stopped");
  if (stopped) {
    const hasProof = stopped.progress && stopped.progress.stage !== "tables";
    return { title: "Stopped", detail: hasProof ? describeProgress(stopped.progress) : "The board is as it was." };
  }
  if (step >= solvedFrom) {
    const found = effort ? ` Found in ${duration(effort.ms)}, after ${counted(effort.nodes, "node")}.` : "";
    return {
      title: `Shortest solution: ${counted(moves.length - solvedFrom, "move")}`,
      detail: `${isSolved ? "Solved" : `${figure(moves.length - step)} to go`}.${solvedFrom > 0 ? ` It begins after move ${solvedFrom}.` : ""}${found}`,
    };
  }
  if (isSolved)
    return {
      title: "Solved",
      detail: step > 0 ? `You took ${counted(step, "move")}.` : "This is the goal. Shuffle it to play.",
    };
  if (step === 0) return { title: "Your move", detail: howToPlay(puzzle) };
  const away = board.filter((tile, cell) => tile !== 0 && tile !== puzzle.goal[cell]).length;
  const moved = board[boards[step - 1].indexOf(0)];
  return {
    title: "Your move",
    detail: `Tile ${moved} moved. ${counted(away, "tile")} ${away === 1 ? "is" : "are"} not home yet.`,
  };
}

export function describeFinish(moves: number, par: number | undefined, hints: number): string {
  return `${counted(moves, "move")}${par === undefined ? "" : `, par ${par}`}, ${hints === 0 ? "no hints" : counted(hints, "hint")}`;
}
