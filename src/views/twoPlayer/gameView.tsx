// A two-player game's row in the table of views.
import type { ReactNode } from "react";
import type { Played, Terms } from "../../games/descriptor";
import { type Match, starterOf } from "../../games/twoPlayer/match";
import { parseMoves, positionAfter } from "../../games/twoPlayer/moves";
import { makeLink } from "../../shell/state/formats/link";
import { byName } from "../../shell/ui/choices";
import { Logs } from "../../shell/ui/panel";
import { Links } from "../challenges/parts";
import type { GameView } from "../gameView";
import { leagueTrial, type TrialGamesProps } from "../leagueTrial";
import type { TwoPlayerView } from "./view";

/** A bot may use its whole budget at every move of a deep game, so its trial is short. */
const DEEP_ROUNDS = 6;

export function twoPlayerGameView({
  game,
  shape,
  describe,
  Picture,
  nameOf: nameOfMove,
}: TwoPlayerView): GameView<Terms, Match> {
  const { rules, released, deep } = game.twoPlayer;

  function LostRounds({ result: { games, own, entrants } }: TrialGamesProps): ReactNode {
    const { fixture, rounds } = games[0].played as Played<Match>;
    const seat = fixture.entrants.indexOf(own);
    const rival = entrants[1 - own];
    const opponent = rival.kind === "built-in" && rival.choice;
    const links = rounds.flatMap(({ moves, winner }, round) => {
      const link = makeLink(game.name, {
        you: starterOf(round) === seat ? "X" : "O",
        opponent,
        moves,
        verdicts: !deep,
      });
      return winner === 1 - seat ? [[`Round ${round + 1}`, link] as const] : [];
    });
    const worst = game.worstMove?.(own, [games[0].played as Played<Match>]);
    return (
      <>
        {worst && (
          <a href={makeLink(game.name, { view: "analysis", moves: rounds[worst.round].moves, t: worst.move })}>
            Open its worst move
          </a>
        )}
        <Links label="Lost rounds" links={links} />
        <Logs lines={Object.values(games[0].notes).flat()} />
      </>
    );
  }

  return {
    trial: {
      purpose: "Your function plays a match against a built-in player.",
      settings: [
        {
          name: "opponent",
          label: "Opponent",
          options: byName(game.builtIns),
          initial: released?.opponent ?? game.builtIns[deep ? 1 : 0],
        },
      ],
      visit: { label: "Play against it", link: (choice) => makeLink(game.name, { opponent: choice }) },
      create: leagueTrial(
        game,
        ({ opponent = "" }) => ({ rivals: [opponent], games: deep && DEEP_ROUNDS }),
        LostRounds,
      ),
    },
    createPlayback: (scope, opened) => ({
      unit: "Move",
      timeline: scope.timeline({
        stepsPerSecond: 1.5,
        length() {
          const shown = opened();
          return shown?.played.rounds[shown.round].moves.length;
        },
      }),
      useScene({ entrants, played, round }, step) {
        const { slips = [], moves: all } = played.rounds[round];
        const slip = slips.find(({ index }) => index === step);
        const moves = parseMoves(played.rounds[round].moves.slice(0, step));
        const position = positionAfter(rules, moves);
        const nameOf = (seat: number): string => entrants[played.fixture.entrants[seat]].name;
        return {
          shape,
          board: (
            <div role="img" aria-label={describe(position)}>
              <Picture position={position} last={moves.at(-1)} mistake={slip && parseMoves(all)[step]} />
            </div>
          ),
          marks: slips.map(({ index }) => index),
          analysis: makeLink(game.name, { view: "analysis", moves: all, t: step }),
          detail: slip
            ? `Here ${nameOf((starterOf(round) + step) % 2)} played ${nameOfMove(parseMoves(all)[step])}, which ${slip.cost > 1 ? "turned a win into a loss" : "gave away half a point"}.`
            : `${nameOf(starterOf(round))} is X, and ${nameOf(1 - starterOf(round))} is O.`,
        };
      },
    }),
  };
}
