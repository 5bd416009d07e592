import { type FormEvent, type ReactNode, useState } from "react";
import { sentence } from "../../common/words";
import { type Board, CELLS, makeBoard, parseBoard, place } from "../../games/tictactoe/board";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { useDraft } from "../../shell/ui/context";
import { Field, Problem } from "../../shell/ui/controls";
import { showStage } from "../../shell/ui/Stage";
import { Marks } from "../../views/tictactoe/Marks";

const NEXT_MARK = { ".": "X", X: "O", O: "." } as const;

/** It follows the position on show until it is edited. */
export function PositionForm({ board, onSet }: { board: Board; onSet(board: Board): void }): ReactNode {
  const [draft, setText] = useDraft("tictactoe-position");
  const text = draft ?? makeBoard(board);
  const [refused, setRefused] = useState<string>();
  const parsed = parseBoard(text);
  const drawn = text.toUpperCase().replace(/[\s/]/g, "").replace(/[^XO]/g, ".").padEnd(9, ".").slice(0, 9);
  const cycle = (cell: number): void =>
    setText(makeBoard(place(drawn, cell, NEXT_MARK[drawn[cell] as keyof typeof NEXT_MARK])));

  function submit(event: FormEvent): void {
    event.preventDefault();
    setRefused(text);
    if (!parsed.ok) return;
    onSet(parsed.value);
    setText(undefined);
    showStage();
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
          <Field label="Mark cells, or type">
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
      {!parsed.ok && refused === text && <Problem>{sentence(parsed.error)}</Problem>}
    </form>
  );
}
