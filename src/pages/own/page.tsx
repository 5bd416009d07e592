import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { own } from "../../games/own/descriptor";
import { introductionOf, rulesIn } from "../../games/own/rulesFile";
import { makeLink } from "../../shell/state/formats/link";
import { nameOf } from "../../shell/state/library";
import type { Scope } from "../../shell/state/scope";
import { Action } from "../../shell/ui/Action";
import { byName, useChoices } from "../../shell/ui/choices";
import { useShell } from "../../shell/ui/context";
import { Select } from "../../shell/ui/controls";
import type { ShownPage } from "../../shell/ui/entry";
import { FaultMoment } from "../../shell/ui/Moment";
import { LinkList, Logs, Section } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { Drawing } from "../../views/own/Drawing";
import { RulesPicker } from "../../views/own/RulesPicker";
import { SIDES } from "./link";
import { MoveList } from "./MoveList";
import { describeGame } from "./narration";
import styles from "./own.module.css";
import { createOwnPage, LINKED_BOT, type OwnPage } from "./state";

function View({ page }: { page: OwnPage }): ReactNode {
  const { game, timeline, frameTask, replying } = page;
  const { rulesFile, opponent, bot, you, mayRun, logs } = useStore(game);
  const { step, length, isPlaying } = useStore(timeline);
  const { latest } = useStore(frameTask);
  const { status: reply } = useStore(replying);
  const saved = useStore(useShell().library);
  const opponents = useChoices(own.name, [...byName(own.builtIns), ...(bot ? [[LINKED_BOT, bot.name] as const] : [])]);
  const rival = bot && opponent === LINKED_BOT ? bot.name : nameOf(saved, opponent);
  const introduction = useMemo(() => introductionOf(rulesIn(rulesFile)), [rulesFile]);

  const frame = page.frames()?.[step];
  // While the rules draw a new position, the last one stays.
  const drawn = frame ? page.frames()?.slice(0, step + 1) : latest?.ok ? latest.value : undefined;
  const isOver = frame?.outcome !== undefined;
  return (
    <Stage
      status={describeGame(page, rival)}
      isQuiet={isPlaying}
      onStop={reply === "running" ? replying.stop : undefined}
      board={
        <div className={styles.table}>
          {drawn && <Drawing text={drawn[drawn.length - 1].drawing} before={drawn.at(-2)?.drawing} />}
          <MoveList choices={frame && page.isYours(frame) ? frame.choices : []} onChoose={page.play} />
        </div>
      }
      moment={
        <>
          <FaultMoment task={frameTask} />
          <FaultMoment task={replying} />
        </>
      }
      actions={
        mayRun ? (
          <>
            {reply === "stopped" && (
              <Action isPrimary isOnce onAct={replying.start}>
                Let it move
              </Action>
            )}
            <Action isPrimary={isOver} isOnce hotkey="n" onAct={() => page.newGame()}>
              New game
            </Action>
          </>
        ) : (
          <Action isPrimary isOnce onAct={page.allow}>
            Start
          </Action>
        )
      }
      timeline={<Timeline timeline={timeline} unit="Move" />}
    >
      {introduction && (
        <Section title="How to play">
          <p className={styles.introduction}>{introduction}</p>
        </Section>
      )}
      <Section>
        <div className="split">
          <Select<string>
            label="Opponent"
            value={opponent}
            options={opponents}
            onChange={(choice) => page.newGame({ opponent: choice })}
          />
          <Select
            label="You move"
            value={you}
            options={byName(SIDES)}
            onChange={(side) => page.newGame({ you: side })}
          />
        </div>
        {step === length && <Logs lines={logs} />}
      </Section>
      <RulesPicker value={rulesFile} onChange={(chosen) => page.newGame({ rulesFile: chosen })} />
      <Section title="With these rules">
        <LinkList
          links={[
            ["Write a bot", makeLink("bots", { kind: own.name, rulesFile })],
            ["Hold a league", makeLink("league", { game: own.name, rulesFile })],
          ]}
        />
      </Section>
    </Stage>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createOwnPage(scope);
  return { ...page, View: () => <View page={page} /> };
}
