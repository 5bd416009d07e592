import { type FormEvent, lazy, type ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { TICKS_PER_SECOND } from "../../games/snake/world";
import { Action } from "../../shell/ui/Action";
import { useDraft, useShell } from "../../shell/ui/context";
import { Field as Labelled } from "../../shell/ui/controls";
import { Moment } from "../../shell/ui/Moment";
import { LinkList, Row, Section, Table } from "../../shell/ui/panel";
import { Stage, showStage } from "../../shell/ui/Stage";
import { type Arena, parseEarlier } from "./arena";
import { howToSteer } from "./Field";
import { GameStage } from "./GameStage";
import { deathTitle, describeArena } from "./narration";
import styles from "./snake.module.css";
import type { SnakePage } from "./state";

const Projector = lazy(() => import("./Projector"));

function Earlier({ except }: { except?: string }): ReactNode {
  const earlier = parseEarlier(useDraft("snake.earlier")[0]).filter(({ id }) => id !== except);
  if (earlier.length === 0) return null;
  const links = earlier.map(
    ({ ticks, link }, at) =>
      [`Recording ${at + 1}: ${counted(Math.ceil(ticks / TICKS_PER_SECOND), "second")}`, link] as const,
  );
  return (
    <Section title="Earlier in this tab">
      <LinkList links={links} />
    </Section>
  );
}

function NameForm({ arena, isAlive }: { arena: Arena; isAlive: boolean }): ReactNode {
  const { settings } = useShell();
  const name = useStore(settings, (saved) => saved.name);
  function submit(event: FormEvent): void {
    event.preventDefault();
    arena.join();
    // The keys must steer now, rather than type.
    (document.activeElement as HTMLElement | null)?.blur();
    showStage();
  }
  return (
    <form onSubmit={submit}>
      <Labelled label="Your name">
        {(id) => (
          <input
            id={id}
            type="text"
            maxLength={32}
            enterKeyHint="go"
            value={name}
            disabled={isAlive}
            onChange={({ target }) => settings.update((saved) => ({ ...saved, name: target.value }))}
          />
        )}
      </Labelled>
    </form>
  );
}

export function OnlineView({ page }: { page: SnakePage }): ReactNode {
  const { arena } = page;
  const state = useStore(arena);
  const { step } = useStore(arena.timeline);
  const isProjected = useStore(page.view, ({ mode }) => mode === "projector");
  const { status, live, shown, leaderboard, joinedAt, refusal } = state;
  const seat = shown === live ? state.seat : undefined;
  const isLive = arena.isLive();
  const isAlive = arena.isAlive();
  const death = isAlive
    ? undefined
    : live?.recording.deaths.findLast((each) => each.death.id === seat && each.step > joinedAt)?.death;
  const words = describeArena(state, isLive, { isAlive, death }, howToSteer());

  if (!shown || status === "absent")
    return (
      <Stage
        status={words}
        board={
          status === "absent" && (
            <div className={`card stack ${styles.absent}`}>
              <p>
                {refusal ??
                  "Online battles need plyground's own server. In its folder, run this, and open the address that it prints:"}
              </p>
              {!refusal && <code>npm start -- --host 0.0.0.0</code>}
              <Action onAct={arena.connect}>Try again</Action>
            </div>
          )
        }
      >
        <Earlier />
      </Stage>
    );

  const { recording } = shown;
  if (isProjected) return <Projector page={page} recording={recording} status={words} />;
  return (
    <GameStage
      status={words}
      page={page}
      recording={recording}
      timeline={arena.timeline}
      shown={recording.resultAt(Math.min(step, recording.length))}
      you={seat}
      driver={seat}
      steer={isAlive ? arena.steer : undefined}
      claimsArrows={() => isLive && seat !== undefined}
      onPlay={status === "open" ? arena.goLive : undefined}
      moment={
        death &&
        isLive && (
          <Moment key={joinedAt} title={deathTitle(death, seat)} text={`Length ${death.length}.`} tone="bad">
            <Action isPrimary onAct={arena.join}>
              Join again
            </Action>
          </Moment>
        )
      }
      actions={
        <>
          <Action hotkey="Enter" isPrimary={!death} isDisabled={isAlive || status !== "open"} onAct={arena.join}>
            Join
          </Action>
          <Action isDisabled={seat === undefined} onAct={arena.leaveSeat}>
            Just watch
          </Action>
          <Action isDisabled={isLive || status !== "open"} onAct={arena.goLive}>
            Back to live
          </Action>
        </>
      }
    >
      <Section>
        <NameForm arena={arena} isAlive={isAlive} />
        {leaderboard.length > 0 && (
          <Table columns={["Leaderboard", "Longest"]}>
            {leaderboard.map((score, at) => (
              <Row
                key={score.name}
                cells={[<span key="name" className={styles.name}>{`${at + 1}. ${score.name}`}</span>, score.length]}
              />
            ))}
          </Table>
        )}
        <Action onAct={() => page.showMode("projector")}>Show on a projector</Action>
      </Section>
      <Earlier except={live?.id} />
    </GameStage>
  );
}
