import { type ReactNode, useMemo } from "react";
import { pack } from "../../common/stored/packed";
import type { Played } from "../../games/descriptor";
import { snake } from "../../games/snake/descriptor";
import { snakeReplay } from "../../games/snake/league/replays";
import type { SnakePlay, SnakeTerms } from "../../games/snake/league/terms";
import { describeDeath } from "../../games/snake/tick";
import { SNAKE_RULES } from "../../games/snake/world";
import { makeLink } from "../../shell/state/formats/link";
import { byName } from "../../shell/ui/choices";
import { Links } from "../challenges/parts";
import type { GameView } from "../gameView";
import { leagueTrial, type TrialGamesProps } from "../leagueTrial";
import { createPlayback } from "./playback";

const TICKS = 300;
const RIVALS = ["random", "greedy", "astar"];

/** Each of the bot's games on the snake page, at its death or else at the start. */
function linksOf({
  result: { terms, entrants, games, own },
  savedAs,
}: TrialGamesProps): { isDeath: boolean; link: [string, string] }[] {
  return games.map(({ played, notes }) => {
    const { seed, seats, start, ticks, deaths } = snakeReplay(
      terms as SnakeTerms,
      entrants,
      played as Played<SnakePlay>,
    );
    const seat = played.fixture.entrants.indexOf(own);
    const death = deaths.find(({ id }) => id === seat);
    const players = seats.map((controller, at) => (at === seat ? (savedAs ?? controller) : controller)).join();
    const address = makeLink("snake", {
      seed,
      players,
      plain: true,
      t: death?.step ?? 0,
      game: pack({ start, ticks, notes }),
    });
    const text = `Game ${played.fixture.round + 1}${death ? `, tick ${death.step}: ${describeDeath(death)}` : ""}`;
    return { isDeath: death !== undefined, link: [text, address] };
  });
}

function Games({ result, savedAs }: TrialGamesProps): ReactNode {
  const games = useMemo(() => linksOf({ result, savedAs }), [result, savedAs]);
  return (
    <>
      <small>
        {result.terms.games} games of {TICKS} ticks, with one life each. A battle goes to the longest survivor, and a
        solo game to the longest snake.
      </small>
      <Links label="Your deaths" links={games.filter(({ isDeath }) => isDeath).map(({ link }) => link)} />
      <Links label="Games survived" links={games.filter(({ isDeath }) => !isDeath).map(({ link }) => link)} />
    </>
  );
}

export const snakeView: GameView<SnakeTerms, SnakePlay> = {
  trial: {
    purpose: "Your function steers a snake in a league with the built-in bots.",
    settings: [{ name: "rules", label: "Rules", options: byName(SNAKE_RULES), initial: "battle" }],
    visit: {
      label: "Play against it",
      link: (choice) => makeLink("snake", { players: `you,${choice},astar`, plain: true }),
    },
    create: leagueTrial(snake, ({ rules }) => ({ rivals: RIVALS, chosen: { rules, ticks: `${TICKS}` } }), Games),
  },
  createPlayback,
};
