// The side panel's settings: what the bot runs against, and which bot is open.

import type { ReactNode } from "react";
import type { BotChoice, BotKind } from "../../bots/bot";
import { RULES } from "../../games/puzzle/rules";
import { SNAKE_RULES } from "../../games/snake/world";
import { PLAYERS } from "../../games/tictactoe/roster";
import { useLibrary, useUnsaved } from "../../shell/state/library";
import { byName, useChoices } from "../../shell/ui/choices";
import { Field, FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { deleteShown, edit, exportShown, importFile, showCode, useEditor } from "./bots";
import { STARTERS } from "./starters";
import { changeTrial, useTrial } from "./trials";

export function TrialSettings({ kind }: { kind: BotKind }): ReactNode {
  const { opponent, algorithm, rule, rules, seed } = useTrial();
  return (
    <Section>
      <div className="split">
        {kind === "tictactoe" && (
          <Select
            label="Opponent"
            value={opponent}
            options={byName(PLAYERS)}
            onChange={(name) => changeTrial({ opponent: name })}
          />
        )}
        {kind === "puzzle" && (
          <Select
            label="Algorithm"
            value={algorithm}
            options={[
              ["astar", "A*"],
              ["idastar", "IDA*"],
            ]}
            onChange={(name) => changeTrial({ algorithm: name })}
          />
        )}
        {kind === "puzzle" && (
          <Select label="Rule" value={rule} options={byName(RULES)} onChange={(name) => changeTrial({ rule: name })} />
        )}
        {kind === "snake" && (
          <Select
            label="Rules"
            value={rules}
            options={byName(SNAKE_RULES)}
            onChange={(name) => changeTrial({ rules: name })}
          />
        )}
        <SeedField value={seed} onChange={(chosen) => changeTrial({ seed: chosen })} />
      </div>
    </Section>
  );
}

/** The saved bots of the kind on show. */
export function Shelf(): ReactNode {
  const { code, choice } = useEditor();
  const isAtRisk = useUnsaved((unsaved) => choice !== undefined && choice in unsaved);
  const options = useChoices(code.kind, [["starter", "A fresh starter"]]);
  const isStarter = code.source === STARTERS[code.kind].source;
  return (
    <Section>
      <div className="split">
        <Select<string>
          label="Open"
          value={choice ?? (isStarter ? "starter" : "Not saved")}
          options={options}
          onChange={(id) =>
            id === "starter"
              ? showCode(STARTERS[code.kind])
              : showCode(useLibrary.getState()[id as BotChoice], id as BotChoice)
          }
        />
        <Field label="Name">
          {(id) => (
            <input
              id={id}
              type="text"
              maxLength={32}
              value={code.name}
              onChange={(event) => edit({ name: event.target.value })}
            />
          )}
        </Field>
      </div>
      <small>
        {isAtRisk
          ? "Not saved: export it to keep it."
          : choice
            ? "Saved in this browser as you type."
            : "It is saved in this browser once you change it."}
      </small>
      <div className="split">
        <FileButton label="Import" accept=".json,.js" onFile={importFile} />
        <button type="button" onClick={exportShown}>
          Export
        </button>
        {choice ? (
          <button type="button" onClick={deleteShown}>
            Delete
          </button>
        ) : (
          <button type="button" onClick={() => edit({})}>
            Save
          </button>
        )}
      </div>
    </Section>
  );
}
