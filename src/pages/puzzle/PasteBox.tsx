import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { counted, sentence } from "../../common/words";
import { sizeOf } from "../../games/puzzle/board";
import { Action } from "../../shell/ui/Action";
import { useDraft, useShell } from "../../shell/ui/context";
import { Field, Problem, Select } from "../../shell/ui/controls";
import { Fold } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { withBoard, withGoal } from "./deals";
import { readPasted } from "./pasted";
import type { Play } from "./play";

export function PasteBox({ play }: { play: Play }): ReactNode {
  const { freshSeed } = useShell();
  const [text = "", setText] = useDraft("puzzle-paste");
  const [chosen = "0", choose] = useDraft("puzzle-pasted");
  const [tried, setTried] = useState<string>();
  const { boards, error } = useMemo(() => readPasted(text), [text]);
  const problem = useRef<HTMLDivElement>(null);
  const place = boards[Number(chosen)] ? Number(chosen) : 0;

  function apply(role: "board" | "goal", at = place): void {
    flushSync(() => setTried(text));
    problem.current?.scrollIntoView({ block: "nearest" });
    const board = boards[at]?.board;
    if (!board) return;
    play.deal(
      role === "board"
        ? withBoard(play.position(), board, play.memory.goalInUse(sizeOf(board)))
        : withGoal(play.position(), board, freshSeed()),
    );
    if (!error) showStage();
  }

  function pick(at: string): void {
    choose(at);
    apply("board", Number(at));
  }

  return (
    <Fold title="Type or paste a board" startsOpen={text !== ""}>
      <Field label="Tiles row by row, with 0 or _ for the blank">
        {(id) => (
          <textarea
            id={id}
            rows={4}
            spellCheck={false}
            placeholder="2 8 3 / 1 6 4 / 7 _ 5"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      {boards.length > 1 && (
        <Select
          label={`Pick one of its ${counted(boards.length, "board")}`}
          value={`${place}`}
          options={boards.map(({ label, line }, at) => [`${at}`, `${label ?? `Board ${at + 1}`}, line ${line}`])}
          onChange={pick}
        />
      )}
      <div className="split">
        <Action onAct={() => apply("board")}>Use as board</Action>
        <Action onAct={() => apply("goal")}>Use as goal</Action>
      </div>
      {error && (tried === text || boards.length > 1) && (
        <div ref={problem}>
          <Problem>{sentence(error)}</Problem>
        </div>
      )}
    </Fold>
  );
}
