import { type ReactNode, useMemo, useState } from "react";
import { ok, type Result } from "../../common/result";
import type { NamedSource } from "../../games/bot";
import { packRules, rulesIn } from "../../games/own/rulesFile";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import type { RulesPickerProps } from "../gameView";
import { readSource } from "../readSource";
import { EXAMPLES, isExample } from "./examples";
import { RulesEditor } from "./RulesEditor";

/** Chooses among the examples and a file of the user's, either of which can be edited. */
export function RulesPicker({ value, onChange }: RulesPickerProps): ReactNode {
  const { download, notices } = useShell();
  const rules = useMemo(() => rulesIn(value), [value]);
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

  function show(rulesFile: string): void {
    onChange(rulesFile);
    showStage();
  }

  function choose(fileName: string, read: Result<NamedSource>): void {
    const packed = read.ok ? packRules(read.value) : read;
    if (packed.ok) {
      notices.dismiss("file");
      show(packed.value);
    } else notices.notify({ topic: "file", text: `${fileName} cannot be opened: ${packed.error}` });
  }

  return (
    <>
      <Section title="The game">
        <Select label="Rules" value={value} options={options} onChange={show} />
        <div className="split">
          <FileButton
            label="Open rules"
            accept=".py,.js,.mjs,.txt"
            onFile={async (file) => choose(file.name, await readSource(file))}
          />
          <Action isOnce onAct={() => download(rules.name, rules.source, "text/plain")}>
            Save rules
          </Action>
        </div>
        <small>
          Rules are a .py or .js file that defines start, moves, play, player and value. Begin with an example.
        </small>
      </Section>
      <RulesEditor rules={rules} onUse={(edited) => choose(edited.name, ok(edited))} />
    </>
  );
}
