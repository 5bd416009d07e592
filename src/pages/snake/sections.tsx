// The parts of the side panel that a local game and an online one share.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Recording } from "../../games/snake/recording";
import { describeDeath, type TickResult } from "../../games/snake/tick";
import { RULEBOOK, type Snake, type SnakeRules } from "../../games/snake/world";
import { QUINE_LINES } from "../../quine/text";
import type { Timeline } from "../../shell/state/timeline";
import { Action } from "../../shell/ui/Action";
import { CopyButton } from "../../shell/ui/CopyButton";
import { FileButton, Select, Switch } from "../../shell/ui/controls";
import { Fold, Row, Scroller, Table } from "../../shell/ui/panel";
import { describePlan } from "../../views/snake/plans";
import { snakeColour } from "../../views/snake/snakes";
import styles from "./snake.module.css";
import type { SnakePage } from "./state";

export function Swatch({ rules, id, you }: { rules: SnakeRules; id: number; you?: number }): ReactNode {
  return <i className={styles.swatch} style={{ background: snakeColour(rules, id, you, "var(--accent)") }} />;
}

interface TickProps {
  page: SnakePage;
  recording: Recording;
  timeline: Timeline;
  shown: TickResult;
  you?: number;
}

/** What each snake did in the tick on show, and why. */
export function TickSection({ page, recording, timeline, shown, you }: TickProps): ReactNode {
  const { step, isPlaying } = useStore(timeline);
  const focus = useStore(page.view, (view) => view.focus);
  const plan = useStore(page.plan, ({ status, latest }) => status !== "idle" && latest);
  const { world, ate, deaths } = shown;
  const events = recording.events[step - 1] ?? {};
  const previous = recording.deaths.findLast((death) => death.step < step);
  const next = recording.deaths.find((death) => death.step > step);

  function doings({ id, heading }: Snake): string {
    const hasTurned = events.turns?.some(([turner, to]) => turner === id && to === heading);
    const move = events.joins?.some((join) => join.id === id)
      ? "joined"
      : hasTurned
        ? `turned ${heading}`
        : (heading ?? "rests");
    return ate.includes(id) ? `${move}, ate` : move;
  }

  const name = ({ id, name: text }: { id: number; name: string }): ReactNode => (
    <span className={styles.name}>
      <Swatch rules={world.rules} id={id} you={you} />
      {id === you && text !== "You" ? `${text} (you)` : text}
    </span>
  );
  const bots = world.snakes.filter(page.botOf).map((snake) => [`${snake.id}`, snake.name] as const);
  const isAbsent = focus !== undefined && bots.every(([id]) => id !== `${focus}`);

  return (
    <Fold title="This tick, and the bots' plans" startsOpen={focus !== undefined}>
      <Select<string>
        label="Show a bot's plan"
        value={focus === undefined ? "" : `${focus}`}
        options={[["", "Nobody's"], ...bots, ...(isAbsent ? [[`${focus}`, "(not on the field)"] as const] : [])]}
        onChange={(id) => page.view.setState({ focus: id === "" ? undefined : Number(id) })}
      />
      {focus !== undefined && (
        <small className={styles.plan}>
          {plan ? describePlan(plan) : isPlaying && !isAbsent && "Pause, or slow down, to see it."}
        </small>
      )}
      {!RULEBOOK[world.rules].isAlone && (
        <div className="split">
          <Action hotkey="[" isDisabled={!previous} onAct={() => timeline.seek(previous?.step ?? step)}>
            Previous death
          </Action>
          <Action hotkey="]" isDisabled={!next} onAct={() => timeline.seek(next?.step ?? step)}>
            Next death
          </Action>
        </div>
      )}
      <div className={RULEBOOK[world.rules].isAlone ? undefined : styles.snakes}>
        <Scroller label="Snakes" isShort>
          <Table columns={["Snake", "This tick", "Length"]}>
            {world.snakes.map((snake) => (
              <Row
                key={snake.id}
                isCurrent={snake.id === focus}
                cells={[name(snake), doings(snake), snake.body.length]}
              />
            ))}
            {deaths.map((death) => (
              <Row key={`dead ${death.id}`} cells={[name(death), `died: ${describeDeath(death)}`, death.length]} />
            ))}
          </Table>
        </Scroller>
      </div>
    </Fold>
  );
}

export function Extras({ page }: { page: SnakePage }): ReactNode {
  const showsQuine = useStore(page.view, (view) => view.showsQuine);
  return (
    <>
      <Fold title="Replays">
        <div className="split">
          <Action isOnce onAct={page.saveAsFile}>
            Save replay
          </Action>
          <FileButton label="Open replay" accept=".json" onFile={page.openFile} />
        </div>
      </Fold>
      <Fold title="The quine">
        <p className="muted">
          A whole snake server and client, which shows its own source under the snakes. Save it as quine.js and run it
          with Node.
        </p>
        <Switch
          label="Show it as the ground"
          isOn={showsQuine}
          onChange={(isOn) => page.view.setState({ showsQuine: isOn })}
        />
        <CopyButton text={() => `${QUINE_LINES.join("\n")}\n`}>Copy the quine</CopyButton>
      </Fold>
    </>
  );
}
