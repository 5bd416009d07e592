import type { CSSProperties, ReactNode } from "react";
import { type ChoiceProps, List } from "./controls";
import styles from "./Strip.module.css";

export function Strip({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.strip} aria-label={label}>
      {children}
    </ul>
  );
}

interface ChipProps {
  /** The player's mark or colour. */
  badge?: ReactNode;
  name: ReactNode;
  note?: string;
  figure?: ReactNode;
  isActive?: boolean;
  /** Its share of the strip's width. */
  weight?: number;
}

/** One player, or one figure, in the stage's strip. */
export function Chip({ badge, name, note, figure, isActive, weight }: ChipProps): ReactNode {
  return (
    <li className={styles.chip} style={{ "--weight": weight } as CSSProperties} aria-current={isActive || undefined}>
      {badge}
      <div>
        {typeof name === "string" ? <b>{name}</b> : name}
        {note && <small>{note}</small>}
      </div>
      {figure !== undefined && <strong>{figure}</strong>}
    </li>
  );
}

/** A chip's name that is a list, which the whole chip opens. `shown` stands for the chosen option, if that is too long. */
export function ListName<Value extends string>({ shown, ...list }: ChoiceProps<Value> & { shown?: string }): ReactNode {
  return (
    <>
      <b>{shown ?? list.options.find(([option]) => option === list.value)?.[1]}</b>
      <List {...list} />
    </>
  );
}
