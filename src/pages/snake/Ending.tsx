import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted, figure } from "../../common/words";
import { MAX_TICKS } from "../../games/snake/recording";
import type { TickResult } from "../../games/snake/tick";
import { hasFilledField, pointOf, RULEBOOK, snakeOf } from "../../games/snake/world";
import { Action } from "../../shell/ui/Action";
import { FaultMoment, Moment } from "../../shell/ui/Moment";
import { fieldKey } from "./bests";
import type { Local } from "./local";
import { deathTitle, tellingDeath } from "./narration";

/** Why a local game has stopped, and the next thing to do. */
export function Ending({ local, shown }: { local: Local; shown: TickResult }): ReactNode {
  const { recording, driver, phase, isPractice } = useStore(local);
  const { step, length, isPlaying, reached } = useStore(local.timeline);
  const hasFailed = useStore(local.ticks, ({ status }) => status === "failed");
  const { world } = shown;
  const best = useStore(local.bests, ({ lengths }) => lengths[fieldKey(world)]);
  const death = tellingDeath(shown, driver);
  const again = (
    <Action hotkey="Enter" isPrimary onAct={() => local.restart({})}>
      Play again
    </Action>
  );

  if (hasFailed) return <FaultMoment task={local.ticks} />;
  if (isPlaying || phase.name !== "ready" || step < length) return null;
  if (death) {
    const head = snakeOf(recording.worldAt(step - 1), death.id)?.body[0] ?? 0;
    const isYours = death.id === driver;
    const isBest = isYours && !isPractice && death.length === best;
    return (
      <Moment
        key={step}
        title={deathTitle(death, driver)}
        text={`Length ${figure(death.length)}${isBest ? ": your best on this field." : isYours && best ? `. Your best is ${figure(best)}.` : "."}`}
        tone={isBest ? "good" : "bad"}
        side={pointOf(world, head).y < world.height / 2 ? "bottom" : "top"}
      >
        {RULEBOOK[world.rules].isAlone ? (
          again
        ) : (
          <Action hotkey="Enter" isPrimary onAct={local.join}>
            Join again
          </Action>
        )}
        {isYours && (
          <Action hotkey="r" onAct={local.rewind}>
            Rewind
          </Action>
        )}
      </Moment>
    );
  }
  if (hasFilledField(world))
    return (
      <Moment
        title={`${driver === undefined ? world.snakes[0].name : "You"} filled the field`}
        text={`It took ${counted(world.tick, "tick")}.`}
        tone="good"
      >
        {again}
      </Moment>
    );
  if (length >= MAX_TICKS) return <Moment title={`A game ends at ${figure(MAX_TICKS)} ticks`}>{again}</Moment>;
  if (reached !== "replayed") return null;
  return (
    <Moment key={step} title="The replay ends here">
      <Action
        hotkey="Enter"
        isPrimary
        onAct={() => (driver !== undefined && snakeOf(world, driver) ? local.arm(driver) : local.timeline.play())}
      >
        Play on
      </Action>
    </Moment>
  );
}
