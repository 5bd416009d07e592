import type { ReactNode } from "react";
import type { Seat } from "../../bots/files/replay";
import { range } from "../../games/range";
import { MAX_TICKS } from "../../games/snake/recording";
import { SNAKE_BOTS } from "../../games/snake/roster";
import { describeDeath } from "../../games/snake/tick";
import { type Field, hasFilledField, snakeOf } from "../../games/snake/world";
import { freshSeed } from "../../shell/state/seed";
import { byName, useChoices } from "../../shell/ui/choices";
import { Segmented, Select } from "../../shell/ui/controls";
import { Fold, Logs, Section, Status, TaskFault } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { useKeys } from "../../shell/ui/useKeys";
import { figure } from "../../shell/ui/words";
import { GameView } from "./GameView";
import { isAtTheWheel, newGame, snakeTimeline, steer, takeOver, turnsTask, useSnake } from "./snake";
import styles from "./snake.module.css";
import { SIZES } from "./snakeLink";

const SEATS_OFFERED = 6;

export function LocalGame(): ReactNode {
  const { recording, seats, seed, driver, notes } = useSnake();
  const { step, length, isPlaying, isOpenEnded } = snakeTimeline();
  const { start, latest } = recording;
  const isDriving = isAtTheWheel();
  const canTakeOver = !isDriving && (step < length || isOpenEnded);
  const death = recording.deaths.findLast((each) => each.death.id === driver || start.rules === "solo")?.death;
  const hasDied = step === length && death && !snakeOf(latest, death.id);
  const restart = (): void => newGame(start, seats, freshSeed());
  useKeys({ Enter: canTakeOver ? takeOver : isDriving ? undefined : restart });

  function status(): [string, string] {
    if (step < length)
      return [
        isPlaying ? "Replaying" : `Tick ${figure(start.tick + step)}`,
        "Take over to change what happened from here on.",
      ];
    if (hasFilledField(latest)) return ["The field is full", "That wins the game."];
    if (length >= MAX_TICKS) return ["The recording is full", `It holds ${figure(MAX_TICKS)} ticks.`];
    if (hasDied)
      return [
        `${death.id === driver ? "You" : death.name} ${describeDeath(death)}`,
        `The length was ${death.length}. Enter ${isOpenEnded ? "joins again" : "starts a new game"}.`,
      ];
    if (!isDriving)
      return [isPlaying ? "The bots are playing" : "Paused", "Step through any tick, or take over a snake."];
    const danger =
      start.rules === "solo" ? "Walls and your own body kill." : "The edges wrap, and only other snakes kill.";
    return [
      isPlaying ? "Eat, and stay alive" : length === 0 ? "Steer to start" : "Paused",
      `Use the arrows, WASD or a swipe. ${danger}`,
    ];
  }

  const [title, detail] = status();
  const head = (
    <Section>
      <Status title={title}>{detail}</Status>
      <TaskFault task={turnsTask} />
      <Logs lines={notes[step]} />
      <div className="split">
        <button
          type="button"
          className={canTakeOver ? "primary" : undefined}
          disabled={!canTakeOver}
          onClick={takeOver}
        >
          {hasDied && isOpenEnded ? "Join again" : "Take over"}
        </button>
        <button type="button" onClick={restart}>
          New game
        </button>
      </div>
    </Section>
  );
  return (
    <GameView
      recording={recording}
      timeline={snakeTimeline}
      you={driver}
      seed={seed}
      botOf={({ id }) => SNAKE_BOTS.find((bot) => bot === seats[id] && id !== driver)}
      steer={isDriving ? steer : undefined}
      head={head}
    >
      <GameSetup field={start} seats={seats} seed={seed} />
    </GameView>
  );
}

function GameSetup({ field, seats, seed }: { field: Field; seats: readonly Seat[]; seed: number }): ReactNode {
  const bots = useChoices("snake", byName(SNAKE_BOTS));
  const sizes = SIZES.map(({ width, height }) => `${width}×${height}`);
  const offered = field.rules === "solo" ? 1 : Math.min(SEATS_OFFERED, seats.length + 1);
  return (
    <Fold title="Rules and players">
      <Segmented
        label="Rules"
        value={field.rules}
        options={[
          ["battle", "Battle"],
          ["solo", "Solo"],
        ]}
        onChange={(rules) => newGame({ ...field, rules }, seats.length > 1 ? seats : [...seats, ...SNAKE_BOTS], seed)}
      />
      <div className={styles.seats}>
        <Select
          label="Size"
          value={`${field.width}×${field.height}`}
          options={byName(sizes)}
          onChange={(size) => newGame({ ...field, ...SIZES[sizes.indexOf(size)] }, seats, seed)}
        />
        <SeedField value={seed} onChange={(chosen) => newGame(field, seats, chosen)} />
        {range(offered).map((id) => (
          <Select<Seat>
            key={id}
            label={`Snake ${id + 1}`}
            value={seats[id] ?? "none"}
            options={[id === 0 ? ["you", "You"] : ["none", "Nobody"], ...bots]}
            onChange={(seat) => newGame(field, seats.toSpliced(id, 1, seat), seed)}
          />
        ))}
      </div>
      <small>A change starts a new game. Back returns to this one.</small>
    </Fold>
  );
}
