import type { StoreApi } from "zustand/vanilla";
import { fail, ok } from "../../common/result";
import { pack } from "../../common/stored/packed";
import { makeMoves, moverIn, playAll } from "../../games/twoPlayer/moves";
import { parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField, type Timeline } from "../../shell/state/timeline";
import { createGame, type GameInPlay } from "./game";
import { nextOpponent } from "./ladder";
import { linkOf, makePast, PLAYOUTS } from "./link";
import { showsLesson } from "./narration";
import { createTree, type Tree } from "./tree";
import { createVerdicts, type Verdicts } from "./verdicts";
import type { TwoPlayerView } from "./view";

type ViewName = "play" | "analysis" | "search";

export interface TwoPlayerPage extends Page {
  readonly look: TwoPlayerView;
  readonly view: StoreApi<{ readonly name: ViewName }>;
  readonly game: GameInPlay;
  readonly verdicts: Verdicts;
  readonly tree: Tree;
  showView(name: ViewName): void;
}

export function createTwoPlayerPage(scope: Scope, look: TwoPlayerView): TwoPlayerPage {
  const { rules, ladder, deep } = look.game.twoPlayer;
  const link = linkOf(look.game.twoPlayer);
  const view = scope.store<{ name: ViewName }>({ name: "play" });
  const viewName = (): ViewName => view.getState().name;
  const game = createGame(scope, look.game, viewName);
  const verdicts = createVerdicts(scope, look.game, game, viewName);
  const tree = createTree(scope, look.game, game.position, () => viewName() === "search");
  const timeline = (): Timeline => (viewName() === "search" ? tree : game).timeline;

  const page: TwoPlayerPage = {
    look,
    view,
    game,
    verdicts,
    tree,
    showView: (name) =>
      scope.undoable(() => {
        timeline().pause();
        view.setState({ name });
      }),
    showMainView() {
      if (viewName() === "play") return;
      // A position that was only studied is no game of the user's.
      if (game.getState().moves.length === 0) page.open("", false);
      else page.showView("play");
    },
    open(query, isReturn) {
      const parsed = parseLink(link, query || `opponent=${nextOpponent(ladder, game.ladder.getState())}`);
      if (!parsed.ok) return parsed;
      const { you, opponent, board: start, moves, notes = {}, depth, flipped, ...rest } = parsed.value;
      const positions = playAll(rules, start, moves);
      if (!positions.ok) return fail(`in "moves", ${positions.error}`);

      view.setState({ name: rest.view });
      const seed = rest.seed ?? scope.shell.freshSeed();
      // Moves that a link brings may be somebody else's.
      const bringsMoves =
        !isReturn && positions.value.slice(0, -1).some((position) => moverIn(rules, position) === you);
      const flags = {
        isPractice: rest.practice || bringsMoves,
        showsVerdicts: rest.verdicts,
        isFromLesson: rest.lesson,
      };
      // The earlier games bear on the replies, so a link with a seed says all of them.
      const past = rest.past ?? (rest.seed === undefined ? undefined : []);
      game.load({ you, opponent, seed, start, moves, positions: positions.value, notes, ...flags }, past, rest.t);
      tree.load(
        {
          algorithm: rest.algorithm,
          evaluation: rest.evaluation,
          playouts: rest.playouts,
          ordersMoves: rest.ordering,
          depth,
          flipped,
        },
        rest.step ?? 0,
      );
      timeline().setState({ speed: rest.speed });
      return ok(undefined);
    },
    fields() {
      const { you, opponent, seed, start, moves, past, notes, isPractice, showsVerdicts } = game.getState();
      const { algorithm, evaluation, playouts, ordersMoves, depth, flipped } = tree.getState();
      const { step } = game.timeline.getState();
      return {
        you,
        opponent,
        seed,
        board: start !== rules.start && (look.inLink ?? rules.makePosition)(start),
        moves: makeMoves(moves),
        t: step < moves.length && step,
        past: makePast(rules, past),
        practice: isPractice,
        verdicts: showsVerdicts,
        lesson: showsLesson(look, game.getState()),
        speed: speedField(timeline()),
        view: viewName() !== "play" && viewName(),
        algorithm: algorithm !== "alphabeta" && algorithm,
        evaluation,
        playouts: playouts !== PLAYOUTS && playouts,
        ordering: ordersMoves,
        depth: depth !== (deep?.searchDepth ?? rules.longest) && depth,
        step: placeOf(tree.timeline) || undefined,
        flipped: flipped.join(),
        notes: Object.keys(notes).length > 0 && pack(notes),
      };
    },
  };
  return page;
}
