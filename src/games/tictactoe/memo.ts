import type { Board } from "./board";

/** Remembers a function's answer for each board. There are only 5,478 of them. */
export function perBoard<T>(compute: (board: Board) => T): (board: Board) => T {
  const answers = new Map<Board, T>();
  return (board) => {
    let answer = answers.get(board);
    if (answer === undefined) {
      answer = compute(board);
      answers.set(board, answer);
    }
    return answer;
  };
}
