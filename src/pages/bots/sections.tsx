// The side panel's settings: what the bot runs against, and which bot is open.

import type { ReactNode } from "react";
import { useStore } from "zustand";
import { type BotChoice, LANGUAGE_NAMES, LANGUAGES, type Language } from "../../games/bot";
import { fileSettingOf } from "../../games/descriptor";
import { gameNamed } from "../../games/table";
import { Action } from "../../shell/ui/Action";
import { useChoices } from "../../shell/ui/choices";
import { useShell } from "../../shell/ui/context";
import { Field, FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { GAME_VIEWS } from "../../views/table";
import styles from "./bots.module.css";
import { type Draft, isStarter, starterFor } from "./draft";
import type { Trials } from "./trials";

export function TrialSettings({ kind, trials }: { kind: string; trials: Trials }): ReactNode {
  useStore(trials);
  const { chosen, seed } = trials.input();
  const { rules } = GAME_VIEWS[kind];
  const file = fileSettingOf(gameNamed(kind))?.name ?? "";
  return (
    <>
      {rules && chosen[file] && (
        <rules.Picker value={chosen[file]} onChange={(value) => trials.chooseRules(file, value)} />
      )}
      <Section title="The trial">
        <div className="split">
          {GAME_VIEWS[kind].trial.settings.map(({ name, label, options, initial }) => (
            <Select
              key={name}
              label={label}
              value={chosen[name] ?? initial}
              options={options}
              onChange={(value) => trials.change({ chosen: { [name]: value } })}
            />
          ))}
          <SeedField value={seed} onChange={(value) => trials.change({ seed: value })} />
        </div>
      </Section>
    </>
  );
}

/** The saved bots of the kind on show. */
export function SavedBots({ draft }: { draft: Draft }): ReactNode {
  const { code, choice } = useStore(draft);
  const { library } = useShell();
  const isAtRisk = useStore(library.unsaved, (unsaved) => choice !== undefined && choice in unsaved);
  const options = useChoices(code.kind, [["starter", "A fresh starter"]]);
  return (
    <Section title="Your bots">
      {gameNamed(code.kind).starter.python && (
        <Select<Language>
          label="Language"
          value={code.language ?? "javascript"}
          options={LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])}
          onChange={draft.chooseLanguage}
        />
      )}
      <div className="split">
        <Select<string>
          label="Open"
          value={choice ?? (isStarter(code) ? "starter" : "Not saved")}
          options={options}
          onChange={(id) =>
            id === "starter"
              ? draft.choose(starterFor(code.kind, code.language))
              : draft.choose(library.getState()[id as BotChoice], id as BotChoice)
          }
        />
        <Field label="Name">
          {(id) => (
            <input
              id={id}
              type="text"
              maxLength={32}
              value={code.name}
              onChange={(event) => draft.edit({ name: event.target.value })}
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
        <Action isOnce isDisabled={choice !== undefined} onAct={() => draft.edit({})}>
          Save
        </Action>
        <FileButton label="Import" accept=".json,.js,.mjs,.py,.txt" onFile={draft.importFile} />
        <Action isOnce onAct={draft.exportShown}>
          Export
        </Action>
        <Action isOnce isDisabled={!choice} onAct={draft.deleteShown}>
          Delete
        </Action>
      </div>
    </Section>
  );
}
