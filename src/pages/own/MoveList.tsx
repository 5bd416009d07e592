import { type ReactNode, useEffect, useRef } from "react";
import { Action } from "../../shell/ui/Action";
import styles from "./own.module.css";

interface MoveListProps {
  choices: readonly string[];
  onChoose(move: number): void;
}

/** The legal moves as buttons. The list keeps the focus while the opponent moves, so a game can be played by keyboard. */
export function MoveList({ choices, onChoose }: MoveListProps): ReactNode {
  const list = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (choices.length > 0 && document.activeElement === list.current) list.current?.querySelector("button")?.focus();
  }, [choices]);

  function choose(move: number): void {
    list.current?.focus();
    onChoose(move);
  }

  return (
    <fieldset ref={list} className={styles.moves} aria-label="Your legal moves" tabIndex={-1}>
      {choices.map((choice, move) => (
        <Action key={move} isPrimary isOnce onAct={() => choose(move)}>
          {choice.slice(0, 60)}
        </Action>
      ))}
    </fieldset>
  );
}
