import { type ReactNode, useState } from "react";
import { parseBoard } from "../../games/puzzle/reader/boards";
import { Action } from "../../shell/ui/Action";
import { useDraft, useShell } from "../../shell/ui/context";
import { Field, Problem } from "../../shell/ui/controls";
import { Fold } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { sentence } from "../../shell/ui/words";
import { withBoard, withGoal } from "./deals";
import type { Play } from "./play";

export function PasteBox({ play }: { play: Play }): ReactNode {
  const { freshSeed } = useShell();
  const [text = "", setText] = useDraft("puzzle-paste");
  const [refusal, refuse] = useState<{ text: string; error: string }>();

  function apply(role: "board" | "goal"): void {
    const parsed = parseBoard(text);
    if (!parsed.ok) {
      refuse({ text, error: parsed.error });
      return;
    }
    play.deal(
      role === "board"
        ? withBoard(play.position(), parsed.value)
        : withGoal(play.position(), parsed.value, freshSeed()),
    );
    showStage();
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
      <div className="split">
        <Action onAct={() => apply("board")}>Use as board</Action>
        <Action onAct={() => apply("goal")}>Use as goal</Action>
      </div>
      {refusal?.text === text && <Problem>{sentence(refusal.error)}</Problem>}
    </Fold>
  );
}
