import { counted } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import type { Verdict } from "../../games/tictactoe/analysis";
import { type Board, EMPTY_BOARD, outcomeOf, turnOf } from "../../games/tictactoe/board";
import { DESCRIPTIONS } from "../../games/tictactoe/roster";
import type { RuleName } from "../../games/tictactoe/ruleOfThumb";
import { makeLink } from "../../shell/state/formats/link";
import type { Status } from "../../shell/ui/Stage";
import type { Commentary } from "../../workers/jobs/tictactoe";
import type { GameState } from "./game";
import type { GameNode } from "./gameTree";

export const CELL_NAMES = [
  "top left",
  "top",
  "top right",
  "left",
  "centre",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
];

const RULE_WORDS: Record<RuleName, string> = {
  win: "1, take a win",
  block: "2, block a line",
  centre: "3, take the centre",
  corner: "4, take the first free corner",
  first: "5, take the first free cell",
};

/** The index of the loser's last move that threw away a draw or a win, if the game has a loser who had one. */
export function losingMove(
  boards: readonly Board[],
  moves: readonly number[],
  verdicts: Readonly<Record<Board, readonly Verdict[] | undefined>>,
): number | undefined {
  const winner = outcomeOf(boards[moves.length]);
  if (winner === undefined || winner === "draw") return undefined;
  const index = moves.findLastIndex(
    (_, at) => turnOf(boards[at]) !== winner && verdicts[boards[at]]?.some(({ result }) => result !== "loss"),
  );
  return index < 0 ? undefined : index;
}

const FORK = "0482637";

export const LESSON = {
  title: "The fork that beats rules",
  text: "X takes opposite corners, and at move 4 rules takes a third, as it always will. X's forced block then makes two threats at once, and only one can be stopped.",
  link: makeLink("tictactoe", { opponent: "rules", moves: FORK, t: 4, verdicts: true, lesson: true }),
};

export function showsLesson({ isFromLesson, opponent, you, start, moves }: GameState): boolean {
  return isFromLesson && opponent === "rules" && you === "X" && start === EMPTY_BOARD && moves.join("") === FORK;
}

interface OnShow {
  readonly step: number;
  /** The opponent's. */
  readonly name: string;
  readonly commentary?: Commentary;
  readonly blunder?: number;
  readonly hasReplyFailed?: boolean;
}

export function describeGame(game: GameState, { step, name, commentary, blunder, hasReplyFailed }: OnShow): Status {
  const { you, opponent, boards, moves } = game;
  const mover = turnOf(boards[step]);
  const outcome = outcomeOf(boards[step]);
  if (step === blunder)
    return {
      title: `Move ${step + 1} lost the game`,
      detail: `${mover} played ${CELL_NAMES[moves[step]]} here. Each cell says where it leads.`,
    };
  const waits = step < moves.length ? "to move" : hasReplyFailed ? "could not move" : "is thinking…";
  const turn = mover === you ? `Your move, as ${you}` : `${name} ${waits}`;
  const title = !outcome ? turn : outcome === "draw" ? "A draw" : outcome === you ? "You win" : `${name} wins`;
  if (step === 0)
    return {
      title,
      detail: `Get three in a row. ${isBotChoice(opponent) ? "Your own code answers." : `${name} ${DESCRIPTIONS[opponent].replace(/^./, (first) => first.toLowerCase())}`}`,
    };
  const [before, cell] = [boards[step - 1], moves[step - 1]];
  const rule = opponent === "rules" && turnOf(before) !== you ? commentary?.rules[before] : undefined;
  const why = rule?.cell === cell ? `, by rule ${RULE_WORDS[rule.rule]}` : "";
  return { title, detail: `${turnOf(before)} played ${CELL_NAMES[cell]}${why}.` };
}

export function signed(value: number): string {
  return (value > 0 ? `+${value}` : `${value}`).replace("-", "−").replace("Infinity", "∞");
}

function assurance(side: string, name: string, bound: number): string {
  const equation = `${name}\u00a0=\u00a0${signed(bound)}`;
  return Number.isFinite(bound) ? `${side} is sure of ${equation}` : `${side} has no bound yet (${equation})`;
}

export function explainNode(node: GameNode, prunes: boolean): string {
  const { board, state, value = 0, relation, size, alpha, beta, prunedMoves } = node;
  const mover = turnOf(board);
  const outcome = outcomeOf(board);
  if (state === "open") {
    if (outcome) return "The game is over here, so there is nothing to search.";
    if (size === 1) return "This is the depth limit, so the board will be estimated.";
    const window = prunes ? ` ${assurance("X", "α", alpha)}, and ${assurance("O", "β", beta)}.` : "";
    return `${mover} is to move, and wants the ${node.isMaximising ? "highest" : "lowest"} value.${window}`;
  }
  if (outcome === "draw") return "A draw is worth 0.";
  if (outcome) return `${outcome} has won, which is worth ${signed(value)}: 10, and 1 more for each empty cell.`;
  if (size === 1) return `The lines open to X, less those open to O, come to ${signed(value)}.`;
  if (prunedMoves > 0) {
    return `α = ${signed(alpha)} has reached β = ${signed(beta)}: the other side would never come here, so ${counted(prunedMoves, "move")} can be pruned.`;
  }
  return `All of ${mover}'s moves are tried, and the value is ${{ "=": "", "≤": "at most ", "≥": "at least " }[relation]}${signed(value)}.`;
}
