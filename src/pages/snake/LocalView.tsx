import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import { RULEBOOK, snakeOf } from "../../games/snake/world";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { Logs, Section } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { isTooWide, shapeOf } from "../../views/snake/paint";
import { fieldKey } from "./bests";
import { Ending } from "./Ending";
import { Field, howToSteer } from "./Field";
import { builtInAt } from "./game";
import { Leaders } from "./Leaders";
import { describeLocal, tellingDeath } from "./narration";
import { Setup } from "./Setup";
import { Extras, TickSection } from "./sections";
import type { SnakePage } from "./state";
import { useLookingAway } from "./useLookingAway";

const LengthChart = lazy(() => import("./LengthChart"));

/** Arrows that come this soon after a death were meant for the snake, and do not step away from it. */
const LATE_KEY_MS = 1500;
const CHART_EVERY = 500;

export function LocalView({ page }: { page: SnakePage }): ReactNode {
  const { local } = page;
  const { clock, isNarrow } = useShell();
  const game = useStore(local);
  const timeline = useStore(local.timeline);
  const focus = useStore(page.view, (view) => view.focus);
  const { recording, seats, driver, armed, rush, notes, diedAt = -Infinity } = game;
  const { length, isPlaying, isOpenEnded, reached } = timeline;
  const step = Math.min(timeline.step, recording.length);
  const shown = recording.resultAt(step);
  const { world } = shown;
  const best = useStore(local.bests, ({ lengths }) => lengths[fieldKey(world)]);
  const { isAlone } = RULEBOOK[world.rules];
  const you = armed?.id ?? driver;
  const canSteer = local.steered() !== undefined;
  const takeable = local.takeable(focus);
  const isOut =
    !isAlone && driver !== undefined && !snakeOf(world, driver) && !(step === length && tellingDeath(shown, driver));
  const isCropped = isNarrow() && isTooWide(world) && you !== undefined;
  const charted = isPlaying || rush ? length - (length % CHART_EVERY) : length;
  useLookingAway(() => local.steered() !== undefined && local.timeline.pause());

  return (
    <Stage
      status={describeLocal(game, timeline, shown, howToSteer())}
      isQuiet={isPlaying || rush !== undefined}
      onStop={rush && local.halt}
      strip={<Leaders {...shown} you={you} note={game.isPractice ? "practice" : best ? `best ${best}` : undefined} />}
      shape={shapeOf(world, isCropped)}
      board={
        <Field
          page={page}
          recording={recording}
          timeline={local.timeline}
          you={you}
          isCropped={isCropped}
          steer={canSteer ? local.steer : undefined}
          claimsArrows={() =>
            (canSteer && (reached !== "stepped" || length === 0)) || clock.now() - diedAt < LATE_KEY_MS
          }
        />
      }
      moment={<Ending local={local} shown={shown} />}
      actions={
        <>
          <Action hotkey="n" isOnce onAct={() => local.restart({})}>
            New game
          </Action>
          {isOut && takeable === undefined ? (
            <Action hotkey="Enter" onAct={local.join}>
              Join here
            </Action>
          ) : (
            (length > 0 || driver === undefined) && (
              <Action
                hotkey="Enter"
                isDisabled={takeable === undefined || (reached === "replayed" && step === length)}
                onAct={() => local.arm(takeable ?? 0)}
              >
                Take over
              </Action>
            )
          )}
          {isAlone && driver === undefined && (
            <Action isDisabled={!isOpenEnded || rush !== undefined} onAct={local.skipToEnd}>
              Skip to the end
            </Action>
          )}
        </>
      }
      timeline={
        <Timeline
          timeline={local.timeline}
          unit="Tick"
          first={recording.start.tick}
          marks={recording.deaths.flatMap((each) =>
            driver === undefined || each.death.id === driver ? [each.step] : [],
          )}
        />
      }
    >
      {isAlone && charted >= CHART_EVERY && (
        <Section>
          <Suspense>
            <LengthChart recording={recording} length={charted} />
          </Suspense>
        </Section>
      )}
      <Setup local={local} />
      <TickSection
        page={page}
        recording={recording}
        timeline={local.timeline}
        shown={shown}
        you={you}
        isBot={({ id }) => id !== driver && builtInAt(seats[id]) !== undefined}
      />
      <Extras page={page} />
      {notes[step] && (
        <Section title="What the bots printed">
          <Logs lines={notes[step]} />
        </Section>
      )}
    </Stage>
  );
}
