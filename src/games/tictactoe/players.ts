import type { Random } from "../random";
import { bestMoves } from "./analysis";
import { CELLS } from "./board";
import { type Habits, type Odds, oddsOfHabits, type Policy } from "./habits";
import { Hunter } from "./hunter";
import { perBoard } from "./memo";
import type { Player } from "./player";
import type { FixedPlayerName, PlayerName } from "./roster";
import { ruleOfThumb } from "./ruleOfThumb";

const NO_HABITS: Habits = { wins: 0, blocks: 0, safe: 0, centre: 0, corners: 0 };

export function policyOfHabits(habits: Partial<Habits>): Policy {
  return perBoard((board) => oddsOfHabits({ ...NO_HABITS, ...habits }, board));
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
  return name === "hunter" ? new Hunter(random) : following(POLICIES[name], random);
}
