import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import { counted, figure } from "../../common/words";
import { turnOf } from "../../games/tictactoe/board";
import { Action } from "../../shell/ui/Action";
import { Segmented, Select, Switch } from "../../shell/ui/controls";
import { FaultMoment } from "../../shell/ui/Moment";
import { Figures, Fold, Row, Section, Table } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import type { TreeNode } from "../../shell/ui/tree/layout";
import { TreeView } from "../../shell/ui/tree/TreeView";
import { type GameNode, gameTreeAt } from "./gameTree";
import { CELL_NAMES, explainNode, signed } from "./narration";
import { PositionForm } from "./PositionForm";
import type { TicTacToe } from "./state";

const DEPTHS = range(9).map((less) => [`${9 - less}`, less === 0 ? "None" : counted(9 - less, "move")] as const);

function valueText({ state, value, relation }: GameNode): string {
  if (state === "pruned") return "pruned";
  if (value === undefined) return "?";
  return state === "open" ? `${signed(value)}…` : `${relation} ${signed(value)}`;
}

function drawn(node: GameNode, current: GameNode, prunes: boolean): TreeNode {
  const { state, isFolded, size, alpha, beta } = node;
  const window = prunes && (size > 1 || state === "open") ? `α ${signed(alpha)} β ${signed(beta)}` : "";
  return {
    id: node.id ?? -1,
    label: "",
    cells: [...node.board.replaceAll(".", " ")],
    lines:
      state === "pruned"
        ? ["pruned"]
        : [`${node.isMaximising ? "max" : "min"} ${valueText(node)}`, isFolded ? `▸ ${figure(size - 1)}` : window],
    tone: node === current ? "current" : state === "pruned" ? "faded" : state === "open" ? "path" : "plain",
    children: node.children.map((child) => drawn(child, current, prunes)),
  };
}

export default function MinimaxView({ page: { game, tree } }: { page: TicTacToe }): ReactNode {
  const { prunes, ordersMoves, depth, flipped } = useStore(tree);
  const search = useStore(tree.search, (task) => task.result);
  const { step, length, isPlaying } = useStore(tree.timeline);
  const board = useStore(game, ({ boards }) => boards[game.timeline.getState().step]);
  const shown = useMemo(() => search && gameTreeAt(search, step, flipped), [search, step, flipped]);
  const root = useMemo(() => shown && drawn(shown.root, shown.current, prunes), [shown, prunes]);
  const current = shown?.current;

  /** From a node's entry to its exit; from an exit, over the whole of the next sibling. */
  function stepOver(): void {
    if (!search || !current) return;
    const next = current.state === "open" ? current : gameTreeAt(search, Math.min(step + 1, length), []).current;
    tree.timeline.seek(next.exit);
  }

  const title = !current
    ? "Searching…"
    : current.move === undefined
      ? step === 0
        ? "The position to search"
        : `The position is worth ${signed(current.value ?? 0)}`
      : `${current.state === "open" ? "Trying" : "Back from"} ${current.board[current.move]} ${CELL_NAMES[current.move]}`;
  const drawing = (
    <TreeView
      root={root}
      label="The game tree. The panel describes the current node and lists its moves."
      legend="X maximises, O minimises. ▸ counts folded nodes: pick one to unfold it. Dashed is pruned."
      onPick={(id) => id >= 0 && tree.flip(id)}
    />
  );
  return (
    <Stage
      status={{ title, detail: current && explainNode(current, prunes) }}
      isQuiet={isPlaying}
      isWordy
      board={drawing}
      moment={<FaultMoment task={tree.search} />}
      actions={
        <Action hotkey="o" isDisabled={step === length} onAct={stepOver}>
          Step over
        </Action>
      }
      timeline={<Timeline timeline={tree.timeline} unit="Step" />}
    >
      <Section>
        {search && shown && (
          <Figures
            figures={{
              "Nodes so far": figure(shown.visited),
              Minimax: figure(search.nodes.minimax),
              "Alpha-beta": figure(search.nodes.alphaBeta),
            }}
          />
        )}
        <Segmented
          label="Algorithm"
          value={prunes ? "alphabeta" : "minimax"}
          options={[
            ["minimax", "Minimax"],
            ["alphabeta", "Alpha-beta"],
          ]}
          onChange={(name) => tree.change({ prunes: name === "alphabeta" })}
        />
        <Switch
          label="Try promising moves first"
          isOn={ordersMoves}
          onChange={(isOn) => tree.change({ ordersMoves: isOn })}
        />
        <Select
          label="Depth limit, where open lines are counted"
          value={`${depth}`}
          options={DEPTHS}
          onChange={(limit) => tree.change({ depth: Number(limit) })}
        />
      </Section>
      {current && current.children.length > 0 && (
        <Section>
          <Table columns={[`${turnOf(current.board)}'s move`, "Value", "Nodes"]}>
            {current.children.map((child) => {
              const { id, size, isFolded } = child;
              const toggle = id !== undefined && size > 1 && (
                <button type="button" className="quiet" aria-expanded={!isFolded} onClick={() => tree.flip(id)}>
                  {figure(size)} {isFolded ? "▸" : "▾"}
                </button>
              );
              return (
                <Row
                  key={child.move}
                  cells={[CELL_NAMES[child.move ?? 0], valueText(child), toggle || (id === undefined ? 0 : 1)]}
                />
              );
            })}
          </Table>
        </Section>
      )}
      <Fold title="Set up a position">
        <PositionForm board={board} onSet={(start) => game.restart({ start, you: turnOf(start) })} />
      </Fold>
    </Stage>
  );
}
