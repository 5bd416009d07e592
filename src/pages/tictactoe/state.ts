import type { StoreApi } from "zustand/vanilla";
import { fail, ok } from "../../common/result";
import { pack } from "../../common/stored/packed";
import { EMPTY_BOARD, makeBoard, playAll } from "../../games/tictactoe/board";
import { parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField, type Timeline } from "../../shell/state/timeline";
import { createGame, type Game } from "./game";
import { rungToPlay } from "./ladder";
import { makePast, TicTacToeLink } from "./link";
import { showsLesson } from "./narration";
import { createTree, type Tree } from "./tree";

type ViewName = "play" | "search";

export interface TicTacToe extends Page {
  readonly view: StoreApi<{ readonly name: ViewName }>;
  readonly game: Game;
  readonly tree: Tree;
  showView(name: ViewName): void;
}

export function createTicTacToe(scope: Scope): TicTacToe {
  const view = scope.store<{ name: ViewName }>({ name: "play" });
  const isPlaying = (): boolean => view.getState().name === "play";
  const game = createGame(scope, isPlaying);
  const tree = createTree(
    scope,
    () => game.getState().boards[game.timeline.getState().step],
    () => !isPlaying(),
  );
  const timeline = (): Timeline => (isPlaying() ? game : tree).timeline;

  return {
    view,
    game,
    tree,
    showView: (name) =>
      scope.undoable(() => {
        timeline().pause();
        view.setState({ name });
      }),
    open(query) {
      const parsed = parseLink(TicTacToeLink, query || `opponent=${rungToPlay(game.ladder.getState())}`);
      if (!parsed.ok) return parsed;
      const { you, opponent, board: start, moves, notes = {}, depth, flipped, ...link } = parsed.value;
      const boards = playAll(start, moves);
      if (!boards.ok) return fail(`in "moves", ${boards.error}`);

      view.setState({ name: link.view });
      const seed = link.seed ?? scope.shell.freshSeed();
      const flags = { isPractice: link.practice, showsVerdicts: link.verdicts, isFromLesson: link.lesson };
      // The earlier games bear on the replies, so a link with a seed says all of them.
      const past = link.past ?? (link.seed === undefined ? undefined : []);
      game.load({ you, opponent, seed, start, moves, boards: boards.value, notes, ...flags }, past, link.t);
      tree.load({ prunes: link.algorithm === "alphabeta", ordersMoves: link.ordering, depth, flipped }, link.step ?? 0);
      timeline().setState({ speed: link.speed });
      return ok(undefined);
    },
    fields() {
      const { you, opponent, seed, start, moves, past, notes, isPractice, showsVerdicts } = game.getState();
      const { prunes, ordersMoves, depth, flipped } = tree.getState();
      const { step } = game.timeline.getState();
      return {
        you,
        opponent,
        seed,
        board: start !== EMPTY_BOARD && makeBoard(start).replaceAll(".", "_"),
        moves: moves.join(""),
        t: step < moves.length && step,
        past: makePast(past),
        practice: isPractice,
        verdicts: showsVerdicts,
        lesson: showsLesson(game.getState()),
        speed: speedField(timeline()),
        view: !isPlaying() && "search",
        algorithm: !prunes && "minimax",
        ordering: ordersMoves,
        depth: depth < 9 && depth,
        step: placeOf(tree.timeline) || undefined,
        flipped: flipped.join(),
        notes: Object.keys(notes).length > 0 && pack(notes),
      };
    },
  };
}
