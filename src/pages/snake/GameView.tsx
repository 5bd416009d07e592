import { type ReactNode, useEffect } from "react";
import type { Recording } from "../../games/snake/recording";
import type { SnakeBotName } from "../../games/snake/roster";
import { describeDeath } from "../../games/snake/tick";
import { type Direction, pointOf, type Snake, snakeOf } from "../../games/snake/world";
import { QUINE_LINES } from "../../quine/text";
import type { Timeline as TimelineStore } from "../../shell/state/timeline";
import { CopyButton } from "../../shell/ui/CopyButton";
import { FileButton, Select, Switch } from "../../shell/ui/controls";
import { Workbench } from "../../shell/ui/Page";
import { Fold, Row, Scroller, Section, Table } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { useKeys } from "../../shell/ui/useKeys";
import { count } from "../../shell/ui/words";
import { snakeColour } from "../../views/snake/paint";
import { SnakeCanvas } from "../../views/snake/SnakeCanvas";
import styles from "./snake.module.css";
import { openReplay, saveReplay } from "./snakeLink";
import { jumpToDeath, planTask, useSnakeView } from "./snakeView";

interface GameViewProps {
  recording: Recording;
  timeline: TimelineStore;
  you?: number;
  seed: number;
  botOf(snake: Snake): SnakeBotName | undefined;
  /** Given while the user has a snake to steer. */
  steer?(direction: Direction): void;
  /** The panel's first section, and those after the list of snakes. */
  head: ReactNode;
  children: ReactNode;
}

/** A recording at any tick, local or online. */
export function GameView({ recording, timeline, you, seed, botOf, steer, head, children }: GameViewProps): ReactNode {
  const { step: wanted, isPlaying, length } = timeline();
  const { focus, showsGround } = useSnakeView();
  const step = Math.min(wanted, recording.length);
  const { world, ate, deaths } = recording.resultAt(step);
  const events = recording.events[step - 1] ?? {};
  const focused = snakeOf(world, focus);
  const bot = focused && botOf(focused);
  const latestPlan = planTask((task) => task.result);
  // While playing, the plan may be a tick old, which is better than flickering.
  const plan =
    bot && latestPlan?.id === focus && (isPlaying || latestPlan?.tick === world.tick) ? latestPlan : undefined;

  useEffect(() => {
    if (bot && focus !== undefined)
      void planTask.run({ world: recording.worldAt(step), id: focus, bot, seed }, { keepsResult: true });
  }, [recording, step, focus, bot, seed]);

  const turn = (direction: Direction): (() => void) | undefined => steer && (() => steer(direction));
  // Once a game is under way and paused, the arrows go back to stepping through it.
  const arrows = (isPlaying || length === 0) && {
    ArrowUp: turn("up"),
    ArrowDown: turn("down"),
    ArrowLeft: turn("left"),
    ArrowRight: turn("right"),
  };
  const jump = (direction: "next" | "previous") => (): void => jumpToDeath(recording, timeline, direction);
  useKeys(
    {
      w: turn("up"),
      s: turn("down"),
      a: turn("left"),
      d: turn("right"),
      ...arrows,
      "[": jump("previous"),
      "]": jump("next"),
    },
    true,
  );

  function doings({ id, heading }: Snake): string {
    const hasTurned = events.turns?.some(([turner, to]) => turner === id && to === heading);
    const move = events.joins?.some((join) => join.id === id)
      ? "joined"
      : heading === null
        ? "rests"
        : hasTurned
          ? `turned ${heading}`
          : heading;
    return ate.includes(id) ? `${move}, ate` : move;
  }

  const name = ({ id, name: text }: { id: number; name: string }): ReactNode => (
    <span className={styles.name}>
      <i className={styles.swatch} style={{ background: snakeColour(id, you, "var(--accent)") }} />
      {text}
      {id === you && text !== "You" && " (you)"}
    </span>
  );
  const where = (cell: number): string => `column ${pointOf(world, cell).x + 1} row ${pointOf(world, cell).y + 1}`;
  const label = `Tick ${world.tick} on a field of ${world.width} by ${world.height}. ${world.snakes.map((snake) => `${snake.name} is at ${where(snake.body[0])}. `).join("")}Food: ${world.food.map(where).join("; ") || "none"}.`;
  const bots = world.snakes
    .filter((snake) => botOf(snake) || snake.id === focus)
    .map((snake) => [`${snake.id}`, snake.name] as const);

  return (
    <Workbench
      stage={
        <SnakeCanvas
          scene={{ world, you, plan, deaths, ground: showsGround ? QUINE_LINES : undefined }}
          label={label}
          onSwipe={steer}
        />
      }
      timeline={<Timeline timeline={timeline} unit="Tick" marks={recording.deaths.map((death) => death.step)} />}
    >
      {head}
      <Section>
        <div className={styles.snakes}>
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
        <Select<string>
          label="Show a bot's plan"
          value={focus === undefined ? "" : `${focus}`}
          options={[
            ["", "Nobody's"],
            ...bots,
            ...(focus !== undefined && !focused ? [[`${focus}`, "(not on the field)"] as const] : []),
          ]}
          onChange={(id) => useSnakeView.setState({ focus: id === "" ? undefined : Number(id) })}
        />
        {plan && (
          <small>
            It searched {count(plan.searched?.length ?? 0, "cell")} (shaded), and plans{" "}
            {count(plan.path?.length ?? 0, "move")} (dotted).
          </small>
        )}
        <div className="split">
          <button
            type="button"
            disabled={!recording.deaths.some((death) => death.step < step)}
            onClick={jump("previous")}
          >
            Previous death
          </button>
          <button type="button" disabled={!recording.deaths.some((death) => death.step > step)} onClick={jump("next")}>
            Next death
          </button>
        </div>
      </Section>
      {children}
      <Fold title="Replays">
        <div className="split">
          <button type="button" onClick={() => saveReplay()}>
            Save replay
          </button>
          <FileButton label="Open replay" accept=".json" onFile={openReplay} />
        </div>
      </Fold>
      <Fold title="The quine">
        <p className="muted">
          The text under the snakes is a whole snake server and client, which shows its own source. Save it as quine.js
          and run it with Node.
        </p>
        <Switch
          label="Show it as the ground"
          isOn={showsGround}
          onChange={(isOn) => useSnakeView.setState({ showsGround: isOn })}
        />
        <CopyButton text={() => `${QUINE_LINES.join("\n")}\n`}>Copy the quine</CopyButton>
      </Fold>
    </Workbench>
  );
}
