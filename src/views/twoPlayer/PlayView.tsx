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
import { useKeys } from "../../shell/ui/keys";
import { FaultMoment } from "../../shell/ui/Moment";
import { Callout, Fold, LinkList, Logs, Section } from "../../shell/ui/panel";
import { Stage, showStage } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { codeLink } from "../pageLinks";
import { LadderList } from "./LadderList";
import { tallyOf } from "./ladder";
import { MarkBadge } from "./MarkBadge";
import { describeGame, losingMove, showsLesson } from "./narration";
import { PositionForm } from "./PositionForm";
import { Result } from "./Result";
import type { TwoPlayerPage } from "./state";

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
  const { look, game } = page;
  const { Board, Learned, lesson } = look;
  const { rules } = look.game.twoPlayer;
  const state = useStore(game);
  const { you, opponent, positions, moves, notes, showsVerdicts } = state;
  const { step } = useStore(game.timeline);
  const commentary = useStore(game.comment, ({ latest }) => latest);
  const hasReplyFailed = useStore(game.reply, ({ status }) => status === "failed");
  const name = useNames()(opponent);
  const code = useStore(useShell().library, (codes) => (isBotChoice(opponent) ? codes[opponent] : undefined));
  const position = positions[step];
  const legal = rules.moves(position);
  useKeys(Object.fromEntries(legal.map((move) => [look.keyOf(move), () => game.play(move)])));

  const blunder = commentary && losingMove(rules, state, commentary);
  const verdicts = showsVerdicts || step === blunder ? commentary?.verdicts[position] : undefined;
  const isYourTurn = moverIn(rules, position) === you;
  const learned = commentary?.opponent === opponent ? commentary.learned : undefined;

  function showBlunder(): void {
    game.timeline.seek(blunder ?? step);
    showStage();
  }

  return (
    <Stage
      status={describeGame(look, state, { step, name, commentary, blunder, hasReplyFailed })}
      strip={<Players page={page} />}
      shape={look.shape}
      board={
        <Board
          position={position}
          last={moves[step - 1]}
          mistake={step === blunder ? moves[step] : undefined}
          verdicts={verdicts}
          playable={isYourTurn ? legal : []}
          onPlay={game.play}
        />
      }
      moment={
        legal.length === 0 ? (
          <Result page={page} showBlunder={blunder === undefined ? undefined : showBlunder} />
        ) : (
          <FaultMoment task={hasReplyFailed ? game.reply : game.comment}>
            {hasReplyFailed && code && <Action onAct={() => location.assign(codeLink(code))}>Open its code</Action>}
          </FaultMoment>
        )
      }
      actions={
        <Action hotkey="n" isOnce onAct={() => game.restart({ start: rules.start })}>
          New game
        </Action>
      }
      timeline={<Timeline timeline={game.timeline} unit="Move" marks={blunder === undefined ? [] : [blunder + 1]} />}
    >
      {lesson && showsLesson(look, state) && (
        <Section title={lesson.title}>
          <p>{lesson.text}</p>
        </Section>
      )}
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
        {blunder !== undefined && (
          <Callout>
            <p>
              Move {blunder + 1} lost the game: {moverIn(rules, positions[blunder])} played{" "}
              {look.nameOf(moves[blunder])}.
            </p>
            <Action onAct={showBlunder}>Show what was better</Action>
          </Callout>
        )}
        {step < moves.length && !isYourTurn && <Action onAct={game.playOnFromHere}>Play on from here</Action>}
        <Logs lines={notes[step]} />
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
