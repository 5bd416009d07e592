import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import { moverIn, other, outcomeIn } from "../../games/twoPlayer/moves";
import { makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { byName, useChoices } from "../../shell/ui/choices";
import { useNames, useShell } from "../../shell/ui/context";
import { Segmented, Switch } from "../../shell/ui/controls";
import { FaultMoment } from "../../shell/ui/Moment";
import { Callout, Fold, LinkList, Logs, Section } from "../../shell/ui/panel";
import { Stage, showStage } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { codeLink } from "../pageLinks";
import { LadderList } from "./LadderList";
import { LessonSection } from "./LessonSection";
import { tallyOf } from "./ladder";
import { MarkBadge } from "./MarkBadge";
import { describeGame, describeMistake, describeSettled } from "./narration";
import { PlayedBoard } from "./PlayedBoard";
import { PositionForm } from "./PositionForm";
import { Result } from "./Result";
import type { TwoPlayerPage } from "./state";
import { useIsSlow } from "./useIsSlow";

function Players({ page: { look, game } }: { page: TwoPlayerPage }): ReactNode {
  const {
    name: kind,
    builtIns,
    twoPlayer: { rules },
  } = look.game;
  const { you, opponent, positions, past } = useStore(game);
  const position = positions[useStore(game.timeline, ({ step }) => step)];
  const opponents = useChoices(kind, byName(builtIns));
  const name = useNames()(opponent);
  const { wins, draws, losses } = tallyOf(rules, past);
  const mover = outcomeIn(rules, position) ? undefined : moverIn(rules, position);
  return (
    <Strip label="Players">
      <Chip
        badge={<MarkBadge mark={you} />}
        name="You"
        note={counted(draws, "draw")}
        figure={wins}
        isActive={mover === you}
        weight={5}
      />
      <Chip
        badge={<MarkBadge mark={other(you)} />}
        name={
          <ListName
            shown={name}
            label="Opponent"
            value={opponent}
            options={opponents}
            onChange={(next) => game.restart({ opponent: next })}
          />
        }
        note={isBotChoice(opponent) ? "Your bot" : `Level ${builtIns.indexOf(opponent) + 1} of ${builtIns.length}`}
        figure={losses}
        isActive={mover === other(you)}
        weight={6}
      />
    </Strip>
  );
}

export function PlayView({ page }: { page: TwoPlayerPage }): ReactNode {
  const {
    look,
    game,
    verdicts: { judge, review },
  } = page;
  const { Learned, lesson } = look;
  const { rules } = look.game.twoPlayer;
  const state = useStore(game);
  const { you, opponent, positions, moves, notes, showsVerdicts } = state;
  const { step } = useStore(game.timeline);
  const commentary = useStore(game.comment, ({ latest }) => latest);
  const replyStatus = useStore(game.reply, ({ status }) => status);
  const hasReplyFailed = replyStatus === "failed";
  const hasReplyEnded = hasReplyFailed || replyStatus === "stopped";
  const { status: reviewStatus, result: { mistake, settledAfter } = {} } = useStore(review);
  const isJudgeSlow = useIsSlow(useStore(judge, ({ status }) => status === "running"));
  const slowTask = useIsSlow(replyStatus === "running") ? game.reply : isJudgeSlow ? judge : undefined;
  const name = useNames()(opponent);
  const code = useStore(useShell().library, (codes) => (isBotChoice(opponent) ? codes[opponent] : undefined));
  const position = positions[step];
  const legal = rules.moves(position);
  const isYourTurn = moverIn(rules, position) === you;
  const learned = commentary?.opponent === opponent ? commentary.learned : undefined;

  function showReview(): void {
    game.timeline.seek(mistake?.index ?? settledAfter ?? step);
    showStage();
  }

  return (
    <Stage
      status={describeGame(look, state, {
        step,
        name,
        commentary,
        mistake,
        settledAfter,
        hasReplyEnded,
        isJudging: isJudgeSlow,
      })}
      onStop={slowTask?.stop}
      strip={<Players page={page} />}
      shape={look.shape}
      board={<PlayedBoard page={page} isYourTurn={isYourTurn} />}
      moment={
        legal.length === 0 ? (
          <Result page={page} showReview={showReview} />
        ) : (
          <FaultMoment task={hasReplyFailed ? game.reply : game.comment}>
            {hasReplyFailed && code && <Action onAct={() => location.assign(codeLink(code))}>Open its code</Action>}
          </FaultMoment>
        )
      }
      actions={
        <>
          <Action hotkey="n" isOnce onAct={() => game.restart({ start: rules.start })}>
            New game
          </Action>
          {replyStatus === "stopped" && <Action onAct={game.reply.start}>Let it move</Action>}
        </>
      }
      timeline={<Timeline timeline={game.timeline} unit="Move" marks={mistake ? [mistake.index + 1] : []} />}
    >
      <LessonSection page={page} />
      <Section title="The ladder">
        <LadderList page={page} />
      </Section>
      <Section>
        <Segmented
          label="Your mark"
          value={you}
          options={[
            ["X", "Play X, first"],
            ["O", "Play O, second"],
          ]}
          onChange={(mark) => {
            game.restart({ you: mark });
            showStage();
          }}
        />
        <Switch
          label="Show where each move leads"
          isOn={showsVerdicts}
          onChange={(isOn) => game.setState({ showsVerdicts: isOn })}
        />
        {showsVerdicts && <small>For the side to move, if both then play perfectly, counting the moves of both.</small>}
        {reviewStatus === "running" && <small>Looking for the move that decided the game…</small>}
        {settledAfter !== undefined && (
          <Callout>
            <p>
              {describeSettled(outcomeIn(rules, positions[moves.length]), settledAfter)}, against perfect play.
              {settledAfter > 0 && " The moves before are too deep for a quick review, but Analysis can take its time."}
            </p>
          </Callout>
        )}
        {mistake && (
          <Callout>
            <p>
              Move {mistake.index + 1} {describeMistake(mistake)}: {moverIn(rules, positions[mistake.index])} played{" "}
              {look.nameOf(moves[mistake.index])}.
            </p>
            <Action onAct={showReview}>Show what was better</Action>
          </Callout>
        )}
        {step < moves.length && !isYourTurn && <Action onAct={game.playOnFromHere}>Play on from here</Action>}
        {isBotChoice(opponent) && <Logs lines={notes[step]} />}
      </Section>
      {Learned && learned !== undefined && (
        <Section title={`What ${name} has learned of you`}>
          <Learned learned={learned as never} />
        </Section>
      )}
      <Fold title="Set up a position">
        <PositionForm look={look} position={position} onSet={(start) => game.restart({ start })} />
      </Fold>
      {lesson && (
        <Fold title="Lesson">
          <LinkList
            links={[
              [
                lesson.title,
                makeLink(look.game.name, {
                  opponent: lesson.opponent,
                  moves: lesson.moves,
                  t: lesson.step,
                  verdicts: true,
                  lesson: true,
                }),
              ],
            ]}
          />
        </Fold>
      )}
    </Stage>
  );
}
