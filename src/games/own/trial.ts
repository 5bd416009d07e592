// Seeded random games, which find a rules file's own faults before a bot can be blamed for them.
import { pick, seeded } from "../../common/random";
import { figure } from "../../common/words";
import type { Referee } from "./referee";

const GAMES = 20;

/** Gives the mean steps that a search spends in the rules on one state. */
export function tryRules(referee: Referee): number {
  const random = seeded(1);
  let [steps, states] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    let position = referee.start;
    for (;;) {
      // The check comes first, as a function that changes its state would spoil what is asked next.
      referee.check(position);
      const moves = referee.moves(position);
      referee.drawing(position);
      referee.score(position);
      if (moves.length === 0) break;
      const move = pick(moves, random);
      if (move > 0) referee.check(position, move);
      position = referee.play(position, move);
    }
    if (position === referee.start) throw referee.blame({ member: "moves", text: "gives no move at the start." });
    if (referee.goesOn(position))
      throw referee.blame({
        member: "moves",
        text: `still gives moves after ${figure(referee.longest)} random ones, so the game does not end. It must give none at the end.`,
      });
    steps += referee.stepsOnTheWayTo(position);
    states += position.length;
  }
  return steps / states;
}
