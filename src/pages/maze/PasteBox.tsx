import { type ReactNode, useState } from "react";
import { sentence } from "../../common/words";
import { Action } from "../../shell/ui/Action";
import { useDraft } from "../../shell/ui/context";
import { Field, Problem } from "../../shell/ui/controls";
import { Fold } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import type { MazePage } from "./state";

export function PasteBox({ page }: { page: MazePage }): ReactNode {
  const [text = "", setText] = useDraft("maze-paste");
  const [refusal, setRefusal] = useState<{ text: string; error: string }>();

  function use(): void {
    const opened = page.openText(text);
    if (opened.ok) showStage();
    else setRefusal({ text, error: opened.error });
  }

  return (
    <Fold title="Type or paste a maze" startsOpen={text !== ""}>
      <p>
        Here or in a file: a Moving AI map, rows of 0 and 1, or a text maze with <code>#</code> or <code>%</code> for a
        wall, a space or a dot for open ground, a digit for its cost, and <code>S</code> and <code>G</code> for the
        ends.
      </p>
      <Field label="The maze, row by row">
        {(id) => (
          <textarea
            id={id}
            rows={6}
            wrap="off"
            spellCheck={false}
            placeholder={"S.#..\n..#.G\n....."}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      {refusal?.text === text && <Problem mustBeSeen>{sentence(refusal.error)}</Problem>}
      <Action isOnce onAct={use}>
        Use maze
      </Action>
    </Fold>
  );
}
