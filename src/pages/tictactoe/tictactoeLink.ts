import { fail, ok, type Result } from "../../games/result";
import { EMPTY_BOARD, makeBoard, outcomeOf, playAll } from "../../games/tictactoe/board";
import type { LinkedPage } from "../../shell/state/address";
import { parseLink } from "../../shell/state/formats/link";
import { makePlayedGame, TicTacToeLink } from "../../shell/state/formats/links";
import { pack } from "../../shell/state/formats/packed";
import { freshSeed } from "../../shell/state/seed";
import { speedField } from "../../shell/state/timeline";
import { carryOn, gameTimeline, replyTask, searchTree, treeTimeline, useTicTacToe } from "./tictactoe";

function open(query: string): Result<void> {
  const parsed = parseLink(TicTacToeLink, query);
  if (!parsed.ok) return parsed;
  const { view, you, opponent, seed = freshSeed(), board: start, moves, past, notes = {}, ...link } = parsed.value;
  const boards = playAll(start, moves);
  if (!boards.ok) return fail(`in "moves", ${boards.error}`);

  replyTask.reset();
  useTicTacToe.setState({ view, you, opponent, seed, start, moves, boards: boards.value, past, notes });
  useTicTacToe.setState({ showsVerdicts: link.verdicts, showsLesson: link.lesson });
  gameTimeline.load(moves.length, link.t);
  (view === "play" ? gameTimeline : treeTimeline).setState({ speed: link.speed });
  const settings = {
    prunes: link.algorithm === "alphabeta",
    ordersMoves: link.ordering,
    depth: link.depth,
    flipped: link.flipped,
  };
  if (view === "search") searchTree(settings, link.step);
  carryOn();
  return ok(undefined);
}

export const ticTacToePage: LinkedPage = {
  route: "tictactoe",
  stores: [useTicTacToe, gameTimeline, treeTimeline],
  open,
  fields() {
    const { view, you, opponent, seed, start, moves, past, notes, ...state } = useTicTacToe.getState();
    const { step } = gameTimeline.getState();
    const tree = {
      view,
      algorithm: state.prunes ? "alphabeta" : "minimax",
      ordering: state.ordersMoves,
      depth: state.depth < 9 && state.depth,
      step: treeTimeline.getState().step,
      flipped: state.flipped.join(),
    };
    return {
      you,
      opponent,
      seed,
      board: start !== EMPTY_BOARD && makeBoard(start).replaceAll(".", "_"),
      moves: moves.join(""),
      t: step < moves.length && step,
      past: past.map(makePlayedGame).join(),
      verdicts: state.showsVerdicts,
      lesson: state.showsLesson,
      speed: speedField(view === "play" ? gameTimeline : treeTimeline),
      ...(view === "search" && tree),
      notes: Object.keys(notes).length > 0 && pack(notes),
    };
  },
  scene() {
    const { view, you, opponent, start, boards, past } = useTicTacToe.getState();
    const gamesBefore = past.length - (outcomeOf(boards[boards.length - 1]) ? 1 : 0);
    return [view, you, opponent, start, gamesBefore].join();
  },
  leave() {
    gameTimeline.pause();
    treeTimeline.pause();
  },
};
