import type { ReactNode } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import type { Controller } from "../../games/snake/stored/replay";
import { type Field, RULEBOOK, TERMINAL_FIELD } from "../../games/snake/world";
import { byName, useChoices } from "../../shell/ui/choices";
import { Segmented, Select } from "../../shell/ui/controls";
import { Fold, LinkList, Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { showStage } from "../../shell/ui/Stage";
import { FILL_QUERY } from "./fill";
import { botsFor } from "./game";
import type { Local } from "./local";
import styles from "./snake.module.css";

const SEATS_OFFERED = 6;
const SIZES = [
  [10, 10],
  [16, 16],
  [30, 30],
  [32, 20],
  [48, 28],
  [TERMINAL_FIELD.width, TERMINAL_FIELD.height],
].map((sides) => sides.join("×"));

export function Setup({ local }: { local: Local }): ReactNode {
  const field = useStore(local, ({ recording }) => recording.start);
  const seats = useStore(local, (game) => game.seats);
  const seed = useStore(local, (game) => game.seed);
  const bots = useChoices("snake", byName(botsFor(field.rules)));
  const offered = Math.min(SEATS_OFFERED, seats.length + 1, RULEBOOK[field.rules].mostSnakes);

  function setField(change: Partial<Field>): void {
    local.restart({ field: { ...field, ...change } });
    showStage();
  }

  function resize(size: string): void {
    const [width, height] = size.split("×").map(Number);
    setField({ width, height });
  }

  return (
    <>
      <Section>
        <div className="split">
          <Segmented
            label="Rules"
            value={field.rules}
            options={[
              ["battle", "Battle"],
              ["solo", "Solo"],
            ]}
            onChange={(rules) => setField({ rules })}
          />
          <Select label="Size" value={`${field.width}×${field.height}`} options={byName(SIZES)} onChange={resize} />
        </div>
        <small>A change starts a new game. Back returns to this one.</small>
        <LinkList links={[["Watch a snake fill the whole field", `#/snake?${FILL_QUERY}`]]} />
      </Section>
      <Fold title="Players and seed">
        <div className={styles.seats}>
          {range(offered).map((id) => (
            <Select<Controller>
              key={id}
              label={`Snake ${id + 1}`}
              value={seats[id] ?? "none"}
              options={[id === 0 ? ["you", "You"] : ["none", "Nobody"], ...bots]}
              onChange={(seat) => local.restart({ seats: seats.toSpliced(id, 1, seat) })}
            />
          ))}
          <SeedField value={seed} onChange={(chosen) => local.restart({ seed: chosen })} />
        </div>
      </Fold>
    </>
  );
}
