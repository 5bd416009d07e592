import { lazy, type ReactNode, Suspense, useState } from "react";
import { checksum } from "../../common/stored/packed";
import type { NamedSource } from "../../games/bot";
import { Action } from "../../shell/ui/Action";
import { useDraft } from "../../shell/ui/context";
import { Fold } from "../../shell/ui/panel";
import styles from "./own.module.css";

const Editor = lazy(() => import("../code/Editor"));

interface RulesEditorProps {
  rules: NamedSource;
  onUse(edited: NamedSource): void;
}

/** An edit changes nothing until it is used. It is kept with the rules that it began from, so Back finds it again. */
export function RulesEditor({ rules, onUse }: RulesEditorProps): ReactNode {
  const [draft, setDraft] = useDraft(`own.edit.${checksum(rules.source)}`);
  const [hasOpened, setOpened] = useState(false);
  const source = draft ?? rules.source;
  const isEdited = source !== rules.source;

  function use(): void {
    if (isEdited) onUse({ ...rules, source });
  }

  return (
    <Fold title={`Read or edit ${rules.name}`} onOpen={() => setOpened(true)}>
      <div className={styles.source}>
        {hasOpened && (
          <Suspense>
            <Editor label="The rules' text" source={source} language={rules.language} onChange={setDraft} onRun={use} />
          </Suspense>
        )}
      </div>
      <div className="split">
        <Action isDisabled={!isEdited} isOnce onAct={use}>
          Use the edit
        </Action>
        <Action isDisabled={!isEdited} isOnce onAct={() => setDraft(undefined)}>
          Drop the edit
        </Action>
      </div>
    </Fold>
  );
}
