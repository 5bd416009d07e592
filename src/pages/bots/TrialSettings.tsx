// The side panel's settings: what the bot runs against.

import type { ReactNode } from "react";
import { useStore } from "zustand";
import { fileSettingOf } from "../../games/descriptor";
import { gameNamed } from "../../games/table";
import { Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { GAME_VIEWS } from "../../views/table";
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
