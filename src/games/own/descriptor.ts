// A course's own game. Its rules are one of its terms, so the league and the pages treat it like any other.
import { counted, figure } from "../../common/words";
import type { GameDescriptor, Setting } from "../descriptor";
import { describeMatches } from "../twoPlayer/descriptor";
import { type Match, type MatchTerms, playMatch } from "../twoPlayer/match";
import { parseMoves } from "../twoPlayer/moves";
import { OWN_LIMITS } from "./limits";
import { looksLikeRules, packRules, rulesIn, unpackRules } from "./rulesFile";
import { PYTHON_STARTER, STARTER } from "./starter";

export interface OwnTerms extends MatchTerms {
  /** As `packRules` writes it. */
  readonly rulesFile: string;
}

const RULES_FILE: Setting = {
  name: "rulesFile",
  placeholder: "rules",
  help: "a .py or .js file with a course's own rules",
  file: { fits: looksLikeRules, valueOf: packRules },
  faultIn(text) {
    const file = unpackRules(text);
    return file.ok ? undefined : file.error;
  },
};

const matches = describeMatches({
  name: "own",
  builtIns: ["random", "tactics", "depth2", "depth4", "mcts", "depth8"],
  deep: { opening: 4 },
  sides: ["moving first", "moving second"],
});

export const own: GameDescriptor<OwnTerms, Match> = {
  ...matches,
  title: "Your own game",
  firstEntrants: ["random", "tactics", "depth2"],
  starter: { name: "My player", source: STARTER, python: PYTHON_STARTER },
  callSteps: OWN_LIMITS.callSteps,
  settings: [RULES_FILE, ...matches.settings],
  termsOf: (common, chosen) => ({ ...matches.termsOf(common, chosen), rulesFile: chosen.rulesFile ?? "" }),
  chosenIn: (terms) => ({ rulesFile: terms.rulesFile, ...matches.chosenIn(terms) }),
  async play(terms, { seed }, participants, { runRules }) {
    const { nameMoves, openGame } = await import("./game");
    const game = await openGame(rulesIn(terms.rulesFile), runRules, terms.budget);
    const { rounds } = await playMatch(game, terms, seed, participants);
    return { rounds: rounds.map((round) => ({ ...round, named: nameMoves(game.rules, parseMoves(round.moves)) })) };
  },
  remarks(_terms, _entrants, results) {
    const { movesInAGame } = OWN_LIMITS;
    const endless = results.flatMap(({ rounds }) =>
      rounds.filter(({ named, winner }) => named?.length === movesInAGame && winner === undefined),
    );
    return endless.length === 0
      ? []
      : [
          `The rules let a game go on for ever. After ${figure(movesInAGame)} moves it counts as a draw, as in ${counted(endless.length, "round")} here.`,
        ];
  },
};
