// A course's own game, as a row in the table of views.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Played } from "../../games/descriptor";
import { type OwnTerms, own } from "../../games/own/descriptor";
import { rulesIn } from "../../games/own/rulesFile";
import { type Match, starterOf } from "../../games/twoPlayer/match";
import { parseMoves } from "../../games/twoPlayer/moves";
import { makeLink } from "../../shell/state/formats/link";
import { byName } from "../../shell/ui/choices";
import { FaultMoment } from "../../shell/ui/Moment";
import { Logs } from "../../shell/ui/panel";
import { Links } from "../challenges/parts";
import type { GameView } from "../gameView";
import { leagueTrial, type TrialGamesProps } from "../leagueTrial";
import { Drawing } from "./Drawing";
import { EXAMPLES, isExample } from "./examples";
import { linkToPlay } from "./links";
import { RulesPicker } from "./RulesPicker";

const TRIAL_ROUNDS = 6;

function Rounds({ result: { games, own: entrant, entrants, terms } }: TrialGamesProps): ReactNode {
  const played = games[0].played as Played<Match>;
  const seat = played.fixture.entrants.indexOf(entrant);
  const rival = entrants[1 - entrant];
  const links = played.rounds.map(({ moves }, round) => {
    const link = makeLink("own", {
      rulesFile: (terms as OwnTerms).rulesFile,
      opponent: rival.kind === "built-in" && rival.choice,
      you: starterOf(round) === seat ? "first" : "second",
      moves,
      t: 0,
    });
    return [`Round ${round + 1}: ${own.outcome(played, round, seat)}`, link] as const;
  });
  return (
    <>
      <Links label="Rounds" links={links} />
      <Logs lines={Object.values(games[0].notes).flat()} />
    </>
  );
}

export const ownView: GameView<OwnTerms, Match> = {
  rules: {
    Picker: RulesPicker,
    valueFor: (chosen, language = "javascript") => (!chosen || isExample(chosen) ? EXAMPLES[language] : chosen),
    languageOf: (rulesFile) => rulesIn(rulesFile).language,
    linkToPlay: ({ rulesFile }, entrant) => linkToPlay(rulesFile, entrant),
  },
  trial: {
    purpose: "Your function plays a match against a built-in player, by the rules that you choose.",
    settings: [{ name: "opponent", label: "Opponent", options: byName(own.builtIns), initial: "tactics" }],
    visit: {
      label: "Play against it",
      link: (choice, { chosen }) => makeLink("own", { rulesFile: chosen.rulesFile, opponent: choice }),
    },
    create: leagueTrial(
      own,
      ({ opponent = "", rulesFile }) => ({ rivals: [opponent], games: TRIAL_ROUNDS, chosen: { rulesFile } }),
      Rounds,
    ),
  },
  createPlayback(scope, opened) {
    // Only a browser that has run these rules has their results, so the user has already asked for them to run.
    const frameTask = scope.task("showOwnGame", {
      input() {
        const game = opened();
        return game && { rulesFile: game.terms.rulesFile, moves: game.played.rounds[game.round].moves };
      },
      runsWhen: () => true,
      runsUsersRules: true,
    });
    return {
      unit: "Move",
      timeline: scope.timeline({
        stepsPerSecond: 1.5,
        length() {
          const game = opened();
          return game && parseMoves(game.played.rounds[game.round].moves).length;
        },
      }),
      useScene({ entrants, played, round }, step) {
        const { result } = useStore(frameTask);
        if (!result?.ok) return { shape: 1, detail: "Drawing the game…", moment: <FaultMoment task={frameTask} /> };
        const [before, frame] = [result.value[step - 1], result.value[step]];
        const starter = starterOf(round);
        const nameOf = (seat: number): string => entrants[played.fixture.entrants[seat]].name;
        const move = parseMoves(played.rounds[round].moves)[step - 1];
        return {
          shape: 1,
          board: frame && <Drawing text={frame.drawing} before={before?.drawing} />,
          detail: before
            ? `${nameOf(before.mover === "X" ? starter : 1 - starter)} played ${before.choices[move]}.`
            : `${nameOf(starter)} moves first, against ${nameOf(1 - starter)}.`,
        };
      },
    };
  },
};
