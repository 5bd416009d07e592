import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { Action } from "../../shell/ui/Action";
import { Row, Section, Table } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import type { OpenedGame } from "../../views/gameView";
import { describeWinners, titleOf } from "./narration";
import type { LeaguePage } from "./state";

/** One game of the league, on the timeline. No bot runs. */
export function OpenedGameView({ page, opened }: { page: LeaguePage; opened: OpenedGame }): ReactNode {
  const league = useStore(page.contest, (contest) => contest.league);
  const of = useStore(page.view, (view) => view.of);
  const { timeline, unit, useScene } = page.playback();
  const { step, length, isPlaying } = useStore(timeline);
  const { board, shape, detail = "", marks, moment, analysis } = useScene(opened, step);
  const { entrants, played, round } = opened;
  const results = useStore(page.contest, (contest) => contest.results);
  const winners = useMemo(() => describeWinners(league, results, played), [league, results, played]);
  const isAtAnEnd = step === 0 || step === length;
  const names = played.fixture.entrants.map((entrant) => entrants[entrant].name);
  const seat = Math.max(0, played.fixture.entrants.indexOf(of ?? -1));
  const faults = played.conduct.flatMap((conduct) => conduct.fault ?? []);
  return (
    <Stage
      status={{
        title: `${titleOf(league, played, round)}: ${names[seat]} ${league.game.outcome(played, round, seat)}`,
        detail: [isAtAnEnd && winners, detail, step === 0 && length > 0 && !isPlaying && "Step forward, or press Play."]
          .filter(Boolean)
          .join(" "),
      }}
      isQuiet={isPlaying}
      shape={shape}
      board={board}
      moment={moment}
      actions={
        <>
          <Action onAct={() => page.watch(undefined)}>Back to the standings</Action>
          {analysis && <Action onAct={() => location.assign(analysis)}>Analyse</Action>}
        </>
      }
      timeline={<Timeline timeline={timeline} unit={unit} marks={marks} />}
    >
      <Section>
        <Table columns={["Entrant", "In this game"]}>
          {names.map((name, each) => (
            <Row key={name} isCurrent={each === seat} cells={[name, league.game.outcome(played, round, each)]} />
          ))}
        </Table>
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </Section>
    </Stage>
  );
}
