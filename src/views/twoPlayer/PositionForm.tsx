import { type FormEvent, type ReactNode, useState } from "react";
import { sentence } from "../../common/words";
import type { Position } from "../../games/twoPlayer/game";
import { useDraft } from "../../shell/ui/context";
import { Field, Problem } from "../../shell/ui/controls";
import { showStage } from "../../shell/ui/Stage";
import type { TwoPlayerView } from "./view";

interface PositionFormProps {
  look: TwoPlayerView;
  position: Position;
  onSet(position: Position): void;
}

/** It follows the position on show until it is edited. */
export function PositionForm({
  look: { game, Picker, positionHint = "Position" },
  position,
  onSet,
}: PositionFormProps): ReactNode {
  const { rules } = game.twoPlayer;
  const [draft, setText] = useDraft(`${game.name}-position`);
  const text = draft ?? rules.makePosition(position);
  const [refused, setRefused] = useState<string>();
  const parsed = rules.parsePosition(text);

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
      <div className={Picker ? "split" : undefined}>
        {Picker && <Picker text={text} onChange={setText} />}
        <div className="stack">
          <Field label={positionHint}>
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
