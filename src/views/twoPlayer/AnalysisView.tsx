import type { ReactNode } from "react";
import { useStore } from "zustand";
import { sentence } from "../../common/words";
import { moverIn } from "../../games/twoPlayer/moves";
import { describeVerdict, slipAmong } from "../../games/twoPlayer/verdicts";
import { Action } from "../../shell/ui/Action";
import { FaultMoment } from "../../shell/ui/Moment";
import { Row, Section, Table } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { describeAnalysis } from "./narration";
import { PlayedBoard } from "./PlayedBoard";
import { PositionForm } from "./PositionForm";
import type { TwoPlayerPage } from "./state";

/** The user moves both sides, and the solver scores every move. */
export function AnalysisView({ page }: { page: TwoPlayerPage }): ReactNode {
  const {
    look,
    game,
    verdicts: { judge, review },
  } = page;
  const { rules } = look.game.twoPlayer;
  const { step } = useStore(game.timeline);
  const played = useStore(game, ({ moves }) => moves[step]);
  const position = useStore(game, game.position);
  const { status, progress, result: verdicts = progress ?? [] } = useStore(judge);
  const mistake = useStore(review, ({ result }) => result?.mistake);
  const slip = slipAmong(verdicts, played, rules.longest);
  const legal = rules.moves(position);
  return (
    <Stage
      status={describeAnalysis(look, position, verdicts, { status, step, slip })}
      isQuiet={status === "running"}
      onStop={status === "running" && progress ? judge.stop : undefined}
      shape={look.shape}
      board={<PlayedBoard page={page} isYourTurn slip={slip?.move} />}
      moment={<FaultMoment task={judge} />}
      actions={
        <>
          <Action hotkey="n" isOnce onAct={() => game.restart({ start: rules.start })}>
            New game
          </Action>
          {status === "stopped" && <Action onAct={judge.start}>Go on</Action>}
        </>
      }
      timeline={<Timeline timeline={game.timeline} unit="Move" marks={mistake ? [mistake.index + 1] : []} />}
    >
      <Section>
        {legal.length > 0 && (
          <Table columns={[`${moverIn(rules, position)}'s move`, "Leads to"]}>
            {legal.map((move) => {
              const verdict = verdicts.find((each) => each.move === move);
              return (
                <Row
                  key={move}
                  cells={[sentence(look.nameOf(move)), verdict ? describeVerdict(verdict) : "not sure yet"]}
                />
              );
            })}
          </Table>
        )}
        <small>
          You move both sides here. A score assumes that both then play perfectly, and counts the moves of both.
        </small>
      </Section>
      <Section title="Set up a position">
        <PositionForm
          look={look}
          position={position}
          onSet={(start) => game.restart({ start, you: moverIn(rules, start) })}
        />
      </Section>
    </Stage>
  );
}
