import { counted } from "../../common/words";
import type { Rules } from "../../games/twoPlayer/game";
import { makeMoves, moverIn, outcomeIn } from "../../games/twoPlayer/moves";
import type { Status } from "../../shell/ui/Stage";
import type { Commentary } from "../../workers/jobs/twoPlayer";
import type { GameState } from "./game";
import type { GameNode } from "./gameTree";
import type { TwoPlayerView } from "./view";

/** The index of the loser's last move that threw away a draw or a win, if the game has a loser who had one. */
export function losingMove(
  rules: Rules,
  { positions, moves }: GameState,
  { verdicts }: Commentary,
): number | undefined {
  const winner = outcomeIn(rules, positions[moves.length]);
  if (winner === undefined || winner === "draw") return undefined;
  const index = moves.findLastIndex(
    (_, at) =>
      moverIn(rules, positions[at]) !== winner && verdicts[positions[at]]?.some(({ result }) => result !== "loss"),
  );
  return index < 0 ? undefined : index;
}

export function showsLesson({ game, lesson }: TwoPlayerView, state: GameState): boolean {
  const { isFromLesson, opponent, you, start, moves } = state;
  return (
    isFromLesson &&
    opponent === lesson?.opponent &&
    you === "X" &&
    start === game.twoPlayer.rules.start &&
    makeMoves(moves) === lesson.moves
  );
}

interface OnShow {
  readonly step: number;
  /** The opponent's. */
  readonly name: string;
  readonly commentary?: Commentary;
  readonly blunder?: number;
  readonly hasReplyFailed?: boolean;
}

export function describeGame(
  look: TwoPlayerView,
  game: GameState,
  { step, name, commentary, blunder, hasReplyFailed }: OnShow,
): Status {
  const { rules, ladder } = look.game.twoPlayer;
  const { you, opponent, positions, moves } = game;
  const mover = moverIn(rules, positions[step]);
  const outcome = outcomeIn(rules, positions[step]);
  if (step === blunder)
    return {
      title: `Move ${step + 1} lost the game`,
      detail: `${mover} played ${look.nameOf(moves[step])} here. Each move says where it leads.`,
    };
  const waits = step < moves.length ? "to move" : hasReplyFailed ? "could not move" : "is thinking…";
  const turn = mover === you ? `Your move, as ${you}` : `${name} ${waits}`;
  const title = !outcome ? turn : outcome === "draw" ? "A draw" : outcome === you ? "You win" : `${name} wins`;
  if (step === 0) {
    const description = ladder.find((each) => each.name === opponent)?.description;
    const about = description
      ? `${name} ${description[0].toLowerCase()}${description.slice(1)}`
      : "Your own code answers.";
    return { title, detail: `${look.aim} ${about}` };
  }
  const lastMover = moverIn(rules, positions[step - 1]);
  const reason = lastMover !== you && commentary?.opponent === opponent && commentary.reasons[positions[step]];
  return { title, detail: `${lastMover} played ${look.nameOf(moves[step - 1])}${reason ? `, ${reason}` : ""}.` };
}

export function signed(value: number): string {
  return (value > 0 ? `+${value}` : `${value}`).replace("-", "−").replace("Infinity", "∞");
}

function assurance(side: string, name: string, bound: number): string {
  const equation = `${name}\u00a0=\u00a0${signed(bound)}`;
  return Number.isFinite(bound) ? `${side} is sure of ${equation}` : `${side} has no bound yet (${equation})`;
}

export function explainNode(
  {
    game: {
      twoPlayer: { rules },
    },
    scoring,
  }: TwoPlayerView,
  node: GameNode,
  prunes: boolean,
): string {
  const { position, state, value = 0, relation, size, alpha, beta, prunedMoves } = node;
  const mover = moverIn(rules, position);
  const outcome = outcomeIn(rules, position);
  if (state === "open") {
    if (outcome) return "The game is over here, so there is nothing to search.";
    if (size === 1) return "This is the depth limit, so the position will be estimated.";
    const window = prunes ? ` ${assurance("X", "α", alpha)}, and ${assurance("O", "β", beta)}.` : "";
    return `${mover} is to move, and wants the ${node.isMaximising ? "highest" : "lowest"} value.${window}`;
  }
  if (outcome === "draw") return "A draw is worth 0.";
  if (outcome) return `${outcome} has won, which is worth ${signed(value)}${scoring ? `: ${scoring.win}` : ""}.`;
  if (size === 1) return scoring?.estimate(signed(value)) ?? `The estimate is ${signed(value)}.`;
  if (prunedMoves > 0) {
    return `α = ${signed(alpha)} has reached β = ${signed(beta)}: the other side would never come here, so ${counted(prunedMoves, "move")} can be pruned.`;
  }
  return `All of ${mover}'s moves are tried, and the value is ${{ "=": "", "≤": "at most ", "≥": "at least " }[relation]}${signed(value)}.`;
}
