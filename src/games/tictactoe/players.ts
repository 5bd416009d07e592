import type { Random } from "../../common/random";
import type { Player } from "../twoPlayer/game";
import { bestMoves } from "./analysis";
import { CELLS, emptyCells } from "./board";
import { HABITS, type Habits, type Odds, occasionsOn, oddsOfHabits, type Policy } from "./habits";
import { Hunter } from "./hunter";
import { perBoard } from "./memo";
import type { FixedPlayerName, PlayerName } from "./roster";
import { explainRule, ruleOfThumb } from "./ruleOfThumb";

export function policyOfHabits(habits: Partial<Habits>): Policy {
  const chances = HABITS.map((habit) => habits[habit] ?? 0);
  return perBoard((board) => oddsOfHabits(chances, occasionsOn(board), emptyCells(board)));
}

function evenly(cells: readonly number[]): Odds {
  return CELLS.map((cell) => (cells.includes(cell) ? 1 / cells.length : 0));
}

export const POLICIES: Record<FixedPlayerName, Policy> = {
  random: policyOfHabits({}),
  house: policyOfHabits({ wins: 1, blocks: 0.3, centre: 1 }),
  rules: perBoard((board) => evenly([ruleOfThumb(board).cell])),
  perfect: perBoard((board) => evenly(bestMoves(board))),
};

export function following(policy: Policy, random: Random): Player {
  return {
    choose(board) {
      const odds = policy(board);
      let left = random.fraction();
      for (const cell of CELLS) {
        left -= odds[cell];
        if (left < 0) return cell;
      }
      // Only rounding leaves anything over.
      return odds.findLastIndex((chance) => chance > 0);
    },
  };
}

export function createPlayer(name: PlayerName, random: Random): Player {
  if (name === "hunter") return new Hunter(random);
  return { ...following(POLICIES[name], random), ...(name === "rules" && { explain: explainRule }) };
}
