import { counted, listed } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import type { Mark, Position } from "../../games/twoPlayer/game";
import { makeMoves, moverIn, other, outcomeIn } from "../../games/twoPlayer/moves";
import { bestOf, describeVerdict, type Mistake, type Verdict } from "../../games/twoPlayer/verdicts";
import type { Status } from "../../shell/ui/Stage";
import type { Commentary } from "../../workers/jobs/twoPlayer";
import type { GameState } from "./game";
import type { GameNode } from "./gameTree";
import type { TwoPlayerView } from "./view";

export const NOTHING_TO_SEARCH = "The game is over here, so there is nothing to search.";

/** To follow "Move 5". */
export function describeMistake({ threwAway, got }: Mistake): string {
  return got === "loss" ? "lost the game" : `threw away a ${threwAway}`;
}

export function describeSettled(outcome: Mark | "draw" | undefined, move: number): string {
  const when = move === 0 ? "from the start" : `after move ${move}`;
  return outcome === "X" || outcome === "O"
    ? `${other(outcome)} was already lost ${when}`
    : `It was already a draw ${when}`;
}

export function describeAnalysis(
  { game, nameOf }: TwoPlayerView,
  position: Position,
  verdicts: readonly Verdict[],
  { status, step, slip }: { status: string; step: number; slip?: Verdict },
): Status {
  const { rules } = game.twoPlayer;
  const outcome = outcomeIn(rules, position);
  if (outcome)
    return {
      title: outcome === "draw" ? "A draw" : `${outcome} has won`,
      detail: step > 0 ? "Step back to try another move." : "Set up another position, or start a new game.",
    };
  const mover = moverIn(rules, position);
  const { length } = rules.moves(position);
  const best = bestOf(verdicts, rules.longest);
  const isSure = verdicts.length === length || best?.result === "win";
  const title = `${mover} to move${isSure ? `, and ${{ win: "can win", draw: "can draw", loss: "loses" }[best.result]}` : ""}`;
  if (slip) {
    const played = `${mover} played ${nameOf(slip.move)} here: a ${describeVerdict(slip)}.`;
    return { title, detail: `${played} Better is ${nameOf(best.move)}: a ${describeVerdict(best)}.` };
  }
  if (status === "done")
    return { title, detail: `No move is better than ${nameOf(best.move)}: a ${describeVerdict(best)}.` };
  const left =
    verdicts.length < length
      ? `${verdicts.length} of ${counted(length, "move")} solved. The first moves of a game can take minutes.`
      : "Who wins is known, but not yet how soon.";
  return {
    title,
    detail: `${status === "stopped" ? "Stopped" : "Not sure yet"}: ${left[0].toLowerCase()}${left.slice(1)}`,
  };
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
  readonly mistake?: Mistake;
  /** The review got no further back than this move. */
  readonly settledAfter?: number;
  readonly hasReplyEnded?: boolean;
  /** The moves are being scored, and not all are yet. */
  readonly isJudging?: boolean;
}

export function describeGame(
  look: TwoPlayerView,
  game: GameState,
  { step, name, commentary, mistake, settledAfter, hasReplyEnded, isJudging }: OnShow,
): Status {
  const { rules, ladder } = look.game.twoPlayer;
  const { you, opponent, positions, moves } = game;
  const mover = moverIn(rules, positions[step]);
  const outcome = outcomeIn(rules, positions[step]);
  if (step === mistake?.index)
    return {
      title: `Move ${step + 1} ${describeMistake(mistake)}`,
      detail: `${mover} played ${look.nameOf(moves[step])} here. Each move says where it leads.`,
    };
  if (step === settledAfter && step < moves.length)
    return {
      title: describeSettled(outcomeIn(rules, positions[moves.length]), step),
      detail: `Perfect play could not change that.${step > 0 ? " Analysis can look further back, given time." : ""}`,
    };
  const waits = step < moves.length ? "to move" : hasReplyEnded ? "could not move" : "is thinking…";
  const turn = mover === you ? `Your move, as ${you}` : `${name} ${waits}`;
  const title = !outcome ? turn : outcome === "draw" ? "A draw" : outcome === you ? "You win" : `${name} wins`;
  if (isJudging) return { title, detail: "Not sure yet where each move leads. It can take minutes." };
  if (step === 0) {
    const description = ladder.find((each) => each.name === opponent)?.description;
    const about = description
      ? `${name} ${description[0].toLowerCase()}${description.slice(1)}`
      : "Your own code answers.";
    return { title, detail: `${look.aim} ${about}` };
  }
  const lastMover = moverIn(rules, positions[step - 1]);
  const reason = lastMover !== you && commentary?.opponent === opponent && commentary.reasons[positions[step]];
  const remarks = isBotChoice(opponent) ? [] : (game.notes[step] ?? []);
  return {
    title,
    detail: [`${lastMover} played ${look.nameOf(moves[step - 1])}${reason ? `, ${reason}` : ""}.`, ...remarks].join(
      " ",
    ),
  };
}

export function signed(value: number): string {
  return (value > 0 ? `+${value}` : `${value}`).replace("-", "−").replace("Infinity", "∞");
}

function assurance(side: string, name: string, bound: number): string {
  const equation = `${name}\u00a0=\u00a0${signed(bound)}`;
  return Number.isFinite(bound) ? `${side} is sure of ${equation}` : `${side} has no bound yet (${equation})`;
}

/** What a finished search makes of the moves of its first position. None if it shows no moves. */
export function describeChoice({ nameOf, scoring }: TwoPlayerView, root: GameNode): string | undefined {
  const best = root.children.find(({ value, relation }) => value === root.value && relation === "=");
  if (!best) return undefined;
  const [mover, sign] = root.isMaximising ? ["X", 1] : ["O", -1];
  const losing = root.children.filter(({ value = 0 }) => -sign * value >= (scoring?.leastWin ?? Infinity));
  if (losing.length === root.children.length) return `Every move of ${mover}'s loses.`;
  const moves = listed(losing.map(({ move }) => nameOf(move ?? 0)));
  const losses =
    losing.length > 0 ? ` It sees a loss (past ${signed(-sign * (scoring?.leastWin ?? 0))}) after ${moves}.` : "";
  return `The search's choice for ${mover}: ${nameOf(best.move ?? 0)}.${losses}`;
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
    if (outcome) return NOTHING_TO_SEARCH;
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
