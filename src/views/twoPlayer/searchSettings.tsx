// What the panels of minimax and of Monte Carlo search both have.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { moverIn } from "../../games/twoPlayer/moves";
import { Action } from "../../shell/ui/Action";
import { Segmented } from "../../shell/ui/controls";
import { Fold } from "../../shell/ui/panel";
import { PositionForm } from "./PositionForm";
import type { TwoPlayerPage } from "./state";
import type { Tree } from "./tree";

export function AlgorithmChoice({ tree }: { tree: Tree }): ReactNode {
  return (
    <Segmented
      label="Algorithm"
      value={useStore(tree, ({ algorithm }) => algorithm)}
      options={[
        ["minimax", "Minimax"],
        ["alphabeta", "Alpha-beta"],
        ["mcts", "Monte Carlo"],
      ]}
      onChange={(algorithm) => tree.change({ algorithm })}
    />
  );
}

/** A finished game has nothing to search, so the way on is a move back. */
export function UnlessOver({
  page: { look, game },
  children,
}: {
  page: TwoPlayerPage;
  children: ReactNode;
}): ReactNode {
  const step = useStore(game.timeline, (timeline) => timeline.step);
  const position = useStore(game, game.position);
  if (step === 0 || look.game.twoPlayer.rules.moves(position).length > 0) return children;
  return (
    <Action isPrimary isOnce onAct={() => game.timeline.seek(step - 1)}>
      Search the move before
    </Action>
  );
}

export function SearchedPosition({ page: { look, game } }: { page: TwoPlayerPage }): ReactNode {
  return (
    <Fold title="Set up a position">
      <PositionForm
        look={look}
        position={useStore(game, game.position)}
        onSet={(start) => game.restart({ start, you: moverIn(look.game.twoPlayer.rules, start) })}
      />
    </Fold>
  );
}
