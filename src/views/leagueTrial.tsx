// A trial that is a small league, so that a bot practises under the rules of the contest.
import type { ComponentType, ReactNode } from "react";
import { useStore } from "zustand";
import { counted, figure } from "../common/words";
import type { BotChoice } from "../games/bot";
import type { Chosen, Entrant, GameDescriptor } from "../games/descriptor";
import { explainColumns, figureColumns } from "../league/columns";
import { codeEntrant, lineUp } from "../league/entrants";
import { termsOf } from "../league/league";
import { Row, Scroller, Table } from "../shell/ui/panel";
import type { LeagueTrialResult } from "../workers/jobs/league";
import { DRAFT, type Trial } from "./gameView";

export interface TrialGamesProps {
  result: LeagueTrialResult;
  savedAs?: BotChoice;
}

/** `arrange` gives the built-in rivals and the game's own settings. `Games` stands under the table. */
export function leagueTrial(
  game: GameDescriptor,
  arrange: (chosen: Chosen) => { rivals: readonly string[]; chosen?: Chosen; games?: number },
  Games: ComponentType<TrialGamesProps>,
): Trial["create"] {
  return (task) => {
    const league = task("tryInLeague", ({ code, chosen: settings, seed }) => {
      const { rivals, ...wanted } = arrange(settings);
      const entrants = lineUp([
        ...rivals.map((choice): Entrant => ({ name: choice, kind: "built-in", choice })),
        codeEntrant(code),
      ]);
      const own = entrants.findIndex(({ kind }) => kind === "code");
      return { terms: termsOf(game, { seed, ...wanted }), entrants, own, choice: DRAFT };
    });

    function Details({ savedAs }: { savedAs?: BotChoice }): ReactNode {
      const result = useStore(league, (state) => state.result);
      if (!result) return null;
      const columns = figureColumns({ game, ...result }, result.standings).filter(({ title }) => title !== "budget");
      const legend = explainColumns(result.standings);
      return (
        <>
          <Scroller label="Standings">
            <Table columns={["bot", ...columns.map(({ title }) => title)]}>
              {result.standings.map(({ entrant, name }, row) => (
                <Row
                  key={entrant}
                  isCurrent={entrant === result.own}
                  cells={[name, ...columns.map(({ cells }) => cells[row])]}
                />
              ))}
            </Table>
          </Scroller>
          {legend && <small>{legend}</small>}
          <Games result={result} savedAs={savedAs} />
        </>
      );
    }

    return {
      tasks: [league],
      Details,
      outcome() {
        const { result } = league.getState();
        const wins = result?.standings.find(({ entrant }) => entrant === result.own)?.figures.wins ?? 0;
        return result && `It won ${figure(wins, 1)} of ${counted(result.terms.games, game.words.game)}`;
      },
      progress() {
        const { progress } = league.getState();
        return progress === undefined
          ? undefined
          : `${figure(100 * progress)}% of the ${game.words.fixtures} are played.`;
      },
    };
  };
}
