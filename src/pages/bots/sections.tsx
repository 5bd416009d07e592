// The side panel's settings: what the bot runs against, and which bot is open.

import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { BotChoice, BotKind } from "../../games/bot";
import { RULES } from "../../games/puzzle/rules";
import { SNAKE_RULES } from "../../games/snake/world";
import { PLAYERS } from "../../games/tictactoe/roster";
import { Action } from "../../shell/ui/Action";
import { byName, useChoices } from "../../shell/ui/choices";
import { useShell } from "../../shell/ui/context";
import { Field, FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import styles from "./bots.module.css";
import type { Desk } from "./desk";
import { STARTERS } from "./starters";
import type { Trials } from "./trials";

export function TrialSettings({ kind, trials }: { kind: BotKind; trials: Trials }): ReactNode {
  const { opponent, algorithm, rule, rules, seed } = useStore(trials);
  const changeTrial = trials.change;
  return (
    <Section title="The trial">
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
export function Shelf({ desk }: { desk: Desk }): ReactNode {
  const { code, choice } = useStore(desk);
  const { library } = useShell();
  const isAtRisk = useStore(library.unsaved, (unsaved) => choice !== undefined && choice in unsaved);
  const options = useChoices(code.kind, [["starter", "A fresh starter"]]);
  const isStarter = code.source === STARTERS[code.kind].source;
  return (
    <Section title="Your bots">
      <div className="split">
        <Select<string>
          label="Open"
          value={choice ?? (isStarter ? "starter" : "Not saved")}
          options={options}
          onChange={(id) =>
            id === "starter"
              ? desk.choose(STARTERS[code.kind])
              : desk.choose(library.getState()[id as BotChoice], id as BotChoice)
          }
        />
        <Field label="Name">
          {(id) => (
            <input
              id={id}
              type="text"
              maxLength={32}
              value={code.name}
              onChange={(event) => desk.edit({ name: event.target.value })}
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
      <div className={styles.buttons}>
        <Action isOnce isDisabled={choice !== undefined} onAct={() => desk.edit({})}>
          Save
        </Action>
        <FileButton label="Import" accept=".json,.js" onFile={desk.importFile} />
        <Action isOnce onAct={desk.exportShown}>
          Export
        </Action>
        <Action isOnce isDisabled={!choice} onAct={desk.deleteShown}>
          Delete
        </Action>
      </div>
    </Section>
  );
}
