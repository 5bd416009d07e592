import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import { counted, figure } from "../../common/words";
import { moverIn } from "../../games/twoPlayer/moves";
import { Action } from "../../shell/ui/Action";
import { Select, Switch } from "../../shell/ui/controls";
import { FaultMoment } from "../../shell/ui/Moment";
import { Figures, Row, Section, Table } from "../../shell/ui/panel";
import { Stage, type Status } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import type { TreeNode } from "../../shell/ui/tree/layout";
import { TreeView } from "../../shell/ui/tree/TreeView";
import { MOST_NODES } from "../../workers/jobs/twoPlayer";
import { type GameNode, gameTreeAt } from "./gameTree";
import { LessonSection } from "./LessonSection";
import { describeChoice, explainNode, signed } from "./narration";
import { AlgorithmChoice, SearchedPosition, UnlessOver } from "./searchSettings";
import type { TwoPlayerPage } from "./state";
import { useIsSlow } from "./useIsSlow";
import type { TwoPlayerView } from "./view";

/** For a deep game. Beyond it even alpha-beta has too many nodes to record. */
const DEEPEST = 9;
/** In the order of the job `countNodes`. */
const REFINEMENTS = ["Minimax", "With pruning", "And ordered moves", "And a table"];

function valueText({ state, value, relation }: GameNode): string {
  if (state === "pruned") return "pruned";
  if (value === undefined) return "?";
  return state === "open" ? `${signed(value)}…` : `${relation} ${signed(value)}`;
}

function drawn(look: TwoPlayerView, node: GameNode, current: GameNode, prunes: boolean): TreeNode {
  const { state, isFolded, size, alpha, beta } = node;
  const window = prunes && (size > 1 || state === "open") ? `α ${signed(alpha)} β ${signed(beta)}` : "";
  return {
    id: node.id ?? -1,
    label: node.move === undefined ? "" : look.keyOf(node.move),
    cells: look.cellsOf(node.position),
    lines:
      state === "pruned"
        ? ["pruned"]
        : [`${node.isMaximising ? "max" : "min"} ${valueText(node)}`, isFolded ? `▸ ${figure(size - 1)}` : window],
    tone: node === current ? "current" : state === "pruned" ? "faded" : state === "open" ? "path" : "plain",
    children: node.children.map((child) => drawn(look, child, current, prunes)),
  };
}

export function MinimaxView({ page }: { page: TwoPlayerPage }): ReactNode {
  const { look, tree } = page;
  const { rules, deep } = look.game.twoPlayer;
  const evaluations = Object.entries(look.scoring?.evaluations ?? {});
  const { algorithm, ordersMoves, depth, evaluation, flipped } = useStore(tree);
  const prunes = algorithm === "alphabeta";
  const search = useStore(tree.search, (task) => task.result);
  const counts = useStore(tree.counts, (task) => task.result ?? task.progress);
  // The counts begin once the search is done.
  const latestTask = search === undefined ? tree.search : tree.counts;
  const status = useStore(latestTask, (task) => task.status);
  const isSlow = useIsSlow(status === "running");
  const { step, length, isPlaying } = useStore(tree.timeline);
  const shown = useMemo(() => search && gameTreeAt(rules, search, step, flipped), [rules, search, step, flipped]);
  const root = useMemo(() => shown && drawn(look, shown.root, shown.current, prunes), [look, shown, prunes]);
  const current = shown?.current;

  /** From a node's entry to its exit; from an exit, over the whole of the next sibling. */
  function stepOver(): void {
    if (!search || !current) return;
    const next = current.state === "open" ? current : gameTreeAt(rules, search, Math.min(step + 1, length), []).current;
    tree.timeline.seek(next.exit);
  }

  function describe(): Status {
    if (search === null)
      return {
        title: "Too large to draw",
        detail: `${depth < rules.longest ? "Lower the" : "Set a"} depth limit, or choose a later position.`,
      };
    if (!current) return { title: status === "stopped" ? "Stopped" : "Searching…" };
    const detail = explainNode(look, current, prunes);
    if (current.move === undefined)
      return {
        title: step === 0 ? "The position to search" : `The position is worth ${signed(current.value ?? 0)}`,
        detail: (step > 0 && describeChoice(look, current)) || detail,
      };
    const move = `${current.isMaximising ? "O" : "X"} ${look.nameOf(current.move)}`;
    return { title: `${current.state === "open" ? "Trying" : "Back from"} ${move}`, detail };
  }

  function countOf(refinement: number): string {
    const count = counts?.[refinement];
    return count === undefined ? "…" : count === Infinity ? `over ${figure(MOST_NODES)}` : figure(count);
  }
  const depths = range(deep ? DEEPEST : rules.longest).map((less, _, { length: most }) => most - less);
  const drawing = (
    <TreeView
      root={root ?? undefined}
      label="The game tree. The panel describes the current node and lists its moves."
      legend="X maximises, O minimises. ▸ counts folded nodes: pick one to unfold it. Dashed is pruned."
      onPick={(id) => id >= 0 && tree.flip(id)}
    />
  );
  return (
    <Stage
      status={describe()}
      isQuiet={isPlaying}
      isWordy
      onStop={isSlow ? latestTask.stop : undefined}
      board={drawing}
      moment={<FaultMoment task={tree.search} />}
      actions={
        <UnlessOver page={page}>
          <Action hotkey="o" isDisabled={step === length} onAct={stepOver}>
            Step over
          </Action>
          {status === "stopped" && <Action onAct={latestTask.start}>Go on</Action>}
        </UnlessOver>
      }
      timeline={<Timeline timeline={tree.timeline} unit="Step" />}
    >
      <LessonSection page={page} />
      <Section>
        {search !== null && <Figures figures={{ "Nodes so far": shown ? figure(shown.visited) : "…" }} />}
        <AlgorithmChoice tree={tree} />
        <Switch
          label="Try promising moves first"
          isOn={ordersMoves}
          onChange={(isOn) => tree.change({ ordersMoves: isOn })}
        />
        <Select
          label={`Depth limit${look.scoring ? `, where ${look.scoring.limit}` : ""}`}
          value={`${depth}`}
          options={depths.map((limit) => [`${limit}`, limit === rules.longest ? "None" : counted(limit, "move")])}
          onChange={(limit) => tree.change({ depth: Number(limit) })}
        />
        {evaluations.length > 0 && (
          <Select
            label="Evaluation"
            value={evaluation ?? evaluations[0][0]}
            options={evaluations}
            onChange={(name) => tree.change({ evaluation: name })}
          />
        )}
      </Section>
      <Section>
        <Table columns={["The whole search", "Nodes"]}>
          {REFINEMENTS.map((name, at) => (
            <Row key={name} cells={[name, countOf(at)]} />
          ))}
        </Table>
      </Section>
      {current && current.children.length > 0 && (
        <Section>
          <Table columns={[`${moverIn(rules, current.position)}'s move`, "Value", "Nodes"]}>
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
                  cells={[look.nameOf(child.move ?? 0), valueText(child), toggle || (id === undefined ? 0 : 1)]}
                />
              );
            })}
          </Table>
        </Section>
      )}
      <SearchedPosition page={page} />
    </Stage>
  );
}
