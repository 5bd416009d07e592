import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import type { Recording } from "../../games/snake/recording";
import { type Direction, pointOf, snakeOf, type World } from "../../games/snake/world";
import { QUINE_LINES } from "../../quine/text";
import type { Timeline } from "../../shell/state/timeline";
import { byDevice } from "../../shell/ui/device";
import { type Keys, useKeys } from "../../shell/ui/keys";
import { SnakeCanvas } from "../../views/snake/SnakeCanvas";
import type { SnakePage } from "./state";

export interface FieldProps {
  page: SnakePage;
  recording: Recording;
  timeline: Timeline;
  you?: number;
  /** Only a square of the field round the user's snake is shown. */
  isCropped?: boolean;
  /** Given while there is a snake to steer. */
  steer?(direction: Direction): void;
  /** Whether ← and → belong to the game now, rather than to the timeline. */
  claimsArrows(): boolean;
}

export function howToSteer(): string {
  return byDevice({ touch: "Swipe on the field.", keys: "Use the arrows or WASD." });
}

function describe(world: World): string {
  const where = (cell: number): string => `column ${pointOf(world, cell).x + 1} row ${pointOf(world, cell).y + 1}`;
  const snakes = world.snakes.map(({ name, body }) => `${name} is at ${where(body[0])}. `).join("");
  return `Tick ${world.tick} on a field of ${world.width} by ${world.height}. ${snakes}Food: ${world.food.map(where).join("; ") || "none"}.`;
}

/** A recording at the timeline's step, local or online. */
export function Field({ page, recording, timeline, you, isCropped, steer, claimsArrows }: FieldProps): ReactNode {
  const { step: wanted, isPlaying, speed } = useStore(timeline);
  const { focus, showsQuine } = useStore(page.view);
  const step = Math.min(wanted, recording.length);
  const events = recording.events[step - 1];
  const played = useMemo(
    () => ({ ...recording.resultAt(step), before: recording.worldAt(Math.max(0, step - 1)) }),
    [recording, step, events],
  );
  const { world, before, deaths } = played;
  // While playing, the plan may be a tick old, which is better than flickering.
  const plan = useStore(page.plan, ({ status, result, latest }) => (isPlaying && status !== "idle" ? latest : result));

  const turn = (direction: Direction): Keys[string] => steer && (() => steer(direction));
  const arrow = (direction: Direction) => (): unknown => claimsArrows() && steer?.(direction);
  useKeys(
    {
      KeyW: turn("up"),
      KeyA: turn("left"),
      KeyS: turn("down"),
      KeyD: turn("right"),
      ArrowUp: turn("up") ?? arrow("up"),
      ArrowDown: turn("down") ?? arrow("down"),
      ArrowLeft: arrow("left"),
      ArrowRight: arrow("right"),
    },
    true,
  );

  const isPlanned = plan?.id === focus && snakeOf(world, focus) !== undefined;
  const shownPlan = isPlanned ? plan : undefined;
  const scene = useMemo(
    () => ({ world, before, deaths, you, isCropped, plan: shownPlan, ground: showsQuine ? QUINE_LINES : undefined }),
    [world, before, deaths, you, isCropped, shownPlan, showsQuine],
  );
  return (
    <SnakeCanvas
      scene={scene}
      glideMs={isPlaying ? 1000 / (timeline.stepsPerSecond * speed) : 0}
      label={describe(world)}
      // A swipe that comes just after a death must not scroll the page.
      onSwipe={you === undefined ? steer : (direction) => steer?.(direction)}
    />
  );
}
