import type { ReactNode } from "react";
import { useStore } from "zustand";
import { type BotChoice, LANGUAGE_NAMES, LANGUAGES, type Language } from "../../games/bot";
import { Action } from "../../shell/ui/Action";
import { useChoices } from "../../shell/ui/choices";
import { useShell } from "../../shell/ui/context";
import { Field, FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import styles from "./code.module.css";
import type { Draft } from "./draft";

interface SavedCodeProps {
  draft: Draft;
  title: string;
  /** What one of them is called. */
  noun: string;
  hasLanguages: boolean;
  /** The button that opens a file. */
  importLabel: string;
}

/** What is saved of the kind on show. */
export function SavedCode({ draft, title, noun, hasLanguages, importLabel }: SavedCodeProps): ReactNode {
  const { code, choice } = useStore(draft);
  const { library } = useShell();
  const isAtRisk = useStore(library.unsaved, (unsaved) => choice !== undefined && choice in unsaved);
  const options = useChoices(code.kind, [["starter", "A fresh starter"]], noun);
  return (
    <Section title={title}>
      {hasLanguages && (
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
          value={choice ?? (draft.isStarter() ? "starter" : "Not saved")}
          options={options}
          onChange={(id) =>
            id === "starter"
              ? draft.choose(draft.starterFor(code.kind, code.language))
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
        <FileButton label={importLabel} accept=".json,.js,.mjs,.py,.txt" onFile={draft.importFile} />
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
