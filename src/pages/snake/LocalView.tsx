import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import { RULEBOOK, snakeOf } from "../../games/snake/world";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { Section } from "../../shell/ui/panel";
import { fieldKey } from "./bests";
import { Ending } from "./Ending";
import { howToSteer } from "./Field";
import { GameStage } from "./GameStage";
import { describeLocal, tellingDeath } from "./narration";
import { isBusy } from "./phase";
import { Setup } from "./Setup";
import type { SnakePage } from "./state";
import { useLookingAway } from "./useLookingAway";

const LengthChart = lazy(() => import("./LengthChart"));

/** Arrows that come this soon after a death were meant for the snake, and do not step away from it. */
const LATE_KEY_MS = 1500;
const CHART_EVERY = 500;

export function LocalView({ page }: { page: SnakePage }): ReactNode {
  const { local } = page;
  const { clock } = useShell();
  const game = useStore(local);
  const timeline = useStore(local.timeline);
  const focus = useStore(page.view, (view) => view.focus);
  const { recording, driver, phase, notes, diedAt = -Infinity } = game;
  const { length, isPlaying, isOpenEnded, reached } = timeline;
  const step = Math.min(timeline.step, recording.length);
  const shown = recording.resultAt(step);
  const { world } = shown;
  const best = useStore(local.bests, ({ lengths }) => lengths[fieldKey(world)]);
  const { isAlone } = RULEBOOK[world.rules];
  const you = phase.name === "armed" ? phase.id : driver;
  const canSteer = local.steered() !== undefined;
  const takeable = local.takeable(focus);
  const isOut =
    !isAlone && driver !== undefined && !snakeOf(world, driver) && !(step === length && tellingDeath(shown, driver));
  const charted = isPlaying || isBusy(phase) ? length - (length % CHART_EVERY) : length;
  useLookingAway(() => local.steered() !== undefined && local.timeline.pause());

  return (
    <GameStage
      status={describeLocal(game, timeline, shown, howToSteer())}
      isQuiet={isPlaying || isBusy(phase)}
      onStop={isBusy(phase) ? local.halt : undefined}
      page={page}
      recording={recording}
      timeline={local.timeline}
      shown={shown}
      you={you}
      driver={driver}
      note={game.isPractice ? "practice" : best ? `best ${best}` : undefined}
      logs={notes[step]}
      steer={canSteer ? local.steer : undefined}
      claimsArrows={() => (canSteer && (reached !== "stepped" || length === 0)) || clock.now() - diedAt < LATE_KEY_MS}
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
            <Action isDisabled={!isOpenEnded || isBusy(phase)} onAct={local.skipToEnd}>
              Skip to the end
            </Action>
          )}
        </>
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
    </GameStage>
  );
}
