import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { counted, figure } from "../../common/words";
import { moverIn, other } from "../../games/twoPlayer/moves";
import { Action } from "../../shell/ui/Action";
import { byName } from "../../shell/ui/choices";
import { Select } from "../../shell/ui/controls";
import { FaultMoment } from "../../shell/ui/Moment";
import { Row, Section, Table } from "../../shell/ui/panel";
import { Stage, type Status } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import type { TreeNode } from "../../shell/ui/tree/layout";
import { TreeView } from "../../shell/ui/tree/TreeView";
import { NOTHING_TO_SEARCH } from "./narration";
import { type GrownNode, grownAfter } from "./playouts";
import { AlgorithmChoice, SearchedPosition, UnlessOver } from "./searchSettings";
import type { TwoPlayerPage } from "./state";

const rateOf = ({ points, visits }: GrownNode): string => `${figure((100 * points) / visits)}%`;

export function MctsView({ page }: { page: TwoPlayerPage }): ReactNode {
  const { look, game, tree } = page;
  const { rules } = look.game.twoPlayer;
  const { playouts: wanted, flipped } = useStore(tree);
  const playouts = useStore(tree.growth, (task) => task.result);
  const { step, length, isPlaying } = useStore(tree.timeline);
  const position = useStore(game, game.position);
  const grown = useMemo(
    () => playouts && grownAfter(rules, position, playouts.slice(0, step)),
    [rules, position, playouts, step],
  );

  const moves = grown?.root.children ?? [];
  const [first, second] = moves.toSorted((a, b) => b.visits - a.visits);
  const favourite = first?.visits === second?.visits ? undefined : first;
  /** Once the search is over, its choice matters more than its last playout. */
  const choice = step === length ? favourite : undefined;

  const root = useMemo(() => {
    function drawn(node: GrownNode, path: readonly GrownNode[]): TreeNode {
      const isOpen = path.includes(node) !== flipped.includes(node.id);
      const folded = !isOpen && node.children.length > 0 ? " ▸" : "";
      return {
        id: node.id,
        label: node.move === undefined ? "" : look.keyOf(node.move),
        cells: look.cellsOf(node.position),
        lines: [
          counted(node.visits, "visit") + folded,
          node.id === 0 ? "" : `${other(moverIn(rules, node.position))} wins ${rateOf(node)}`,
        ],
        tone: node === path.at(-1) ? "current" : path.includes(node) ? "path" : "plain",
        children: isOpen ? node.children.map((child) => drawn(child, path)) : [],
      };
    }
    return grown && drawn(grown.root, choice ? [grown.root, choice] : grown.path);
  }, [look, rules, grown, flipped, choice]);

  function describe(): Status {
    if (!playouts) return { title: "Searching…" };
    if (rules.moves(position).length === 0) return { title: "The position to search", detail: NOTHING_TO_SEARCH };
    if (choice)
      return {
        title: `Playout ${figure(step)}`,
        detail: `The search's choice for ${moverIn(rules, position)}: ${look.nameOf(choice.move ?? 0)}, which it visited most.`,
      };
    if (step === 0)
      return {
        title: "The position to search",
        detail: "Each playout follows the most promising moves, adds one node, and plays on at random to the end.",
      };
    const { path, points } = playouts[step - 1];
    const favours = favourite ? ` It has visited ${look.nameOf(favourite.move ?? 0)} most.` : "";
    return {
      title: `Playout ${figure(step)}`,
      detail: `It tried ${path.map(look.nameOf).join(", ")}, and the game ended in ${["a win for O", "a draw", "a win for X"][2 * points]}.${favours}`,
    };
  }

  return (
    <Stage
      status={describe()}
      isQuiet={isPlaying}
      isWordy
      board={
        <TreeView
          root={root}
          label="The tree so far. The panel lists the first moves."
          legend="A draw counts as half a win. Pick a node with ▸ to unfold it."
          onPick={tree.flip}
        />
      }
      moment={<FaultMoment task={tree.growth} />}
      actions={
        <UnlessOver page={page}>
          <Action isDisabled={step === length} onAct={() => tree.timeline.seek(length)}>
            Skip to the end
          </Action>
        </UnlessOver>
      }
      timeline={<Timeline timeline={tree.timeline} unit="Playout" />}
    >
      <Section>
        <AlgorithmChoice tree={tree} />
        <Select
          label="Playouts"
          value={`${wanted}`}
          options={byName(["100", "500", "3000"])}
          onChange={(count) => tree.change({ playouts: Number(count) })}
        />
      </Section>
      {moves.length > 0 && (
        <Section>
          <Table columns={[`${moverIn(rules, position)}'s move`, "Visits", "Wins"]}>
            {moves.map((child) => (
              <Row
                key={child.id}
                isCurrent={child === favourite}
                cells={[look.nameOf(child.move ?? 0), figure(child.visits), rateOf(child)]}
              />
            ))}
          </Table>
        </Section>
      )}
      <SearchedPosition page={page} />
    </Stage>
  );
}
