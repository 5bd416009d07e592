import { type ReactNode, useMemo, useState } from "react";
import { packRules, rulesIn } from "../../games/own/rulesFile";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { FileButton, Select } from "../../shell/ui/controls";
import { Fold, Scroller, Section } from "../../shell/ui/panel";
import type { RulesPickerProps } from "../gameView";
import { readSource } from "../readSource";
import { EXAMPLES, isExample } from "./examples";
import styles from "./own.module.css";

/** Chooses among the examples and a file of the user's, and shows the rules' text. */
export function RulesPicker({ value, onChange }: RulesPickerProps): ReactNode {
  const { download, notices } = useShell();
  const { name, source } = useMemo(() => rulesIn(value), [value]);
  // The user's file stays in the list while an example is tried.
  const [opened, setOpened] = useState<string>();
  if (!isExample(value) && value !== opened) setOpened(value);
  const options = useMemo(
    () =>
      [...Object.values(EXAMPLES), ...(opened ? [opened] : [])].map(
        (each) => [each, `${rulesIn(each).name}${isExample(each) ? " (example)" : ""}`] as const,
      ),
    [opened],
  );

  async function open(file: File): Promise<void> {
    const read = await readSource(file);
    const packed = read.ok ? packRules(read.value) : read;
    if (!packed.ok) return notices.notify({ topic: "file", text: `${file.name} cannot be opened: ${packed.error}` });
    notices.dismiss("file");
    onChange(packed.value);
  }

  return (
    <>
      <Section title="The game">
        <Select label="Rules" value={value} options={options} onChange={onChange} />
        <div className="split">
          <FileButton label="Open rules" accept=".py,.js,.mjs,.txt" onFile={open} />
          <Action isOnce onAct={() => download(name, source, "text/plain")}>
            Save rules
          </Action>
        </div>
        <small>
          Rules are a .py or .js file that defines start, moves, play, player and value. Begin with an example.
        </small>
      </Section>
      <Fold title={`Read ${name}`}>
        <Scroller label="The rules' text" className={styles.source}>
          <pre>{source}</pre>
        </Scroller>
      </Fold>
    </>
  );
}
