import { type FormEvent, type ReactNode, useState } from "react";
import { type Board, CELLS, EMPTY_BOARD, makeBoard, parseBoard, place } from "../../games/tictactoe/board";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { Field, Problem } from "../../shell/ui/controls";
import { sentence } from "../../shell/ui/words";
import { Marks } from "../../views/tictactoe/Marks";

const NEXT_MARK = { ".": "X", X: "O", O: "." } as const;

export function PositionForm({ onSet }: { onSet(board: Board): void }): ReactNode {
  const [text, setText] = useState(makeBoard(EMPTY_BOARD));
  const [problem, setProblem] = useState<string>();
  const drawn = text.toUpperCase().replace(/[\s/]/g, "").replace(/[^XO]/g, ".").padEnd(9, ".").slice(0, 9);
  const cycle = (cell: number): void =>
    setText(makeBoard(place(drawn, cell, NEXT_MARK[drawn[cell] as keyof typeof NEXT_MARK])));

  function submit(event: FormEvent): void {
    event.preventDefault();
    const board = parseBoard(text);
    setProblem(board.ok ? undefined : sentence(board.error));
    if (board.ok) onSet(board.value);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <div className="split">
        <BoardGrid
          label="Position to set up"
          size={3}
          describe={(cell) => drawn[cell].replace(".", "empty")}
          playable={CELLS}
          onPlay={cycle}
        >
          <Marks board={drawn} />
        </BoardGrid>
        <div className="stack">
          <Field label="Click cells, or type">
            {(id) => (
              <input
                id={id}
                type="text"
                spellCheck={false}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            )}
          </Field>
          <button type="submit">Use position</button>
        </div>
      </div>
      {problem && <Problem>{problem}</Problem>}
    </form>
  );
}
