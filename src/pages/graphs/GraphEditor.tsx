import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import {
  addNode,
  parseAmount,
  removeEdge,
  removeNode,
  renameNode,
  reverseEdge,
  setEdge,
  setEstimate,
  toggleGoal,
} from "../../games/graphs/edit";
import { type Edge, type Graph, type GraphNode, leads } from "../../games/graphs/graph";
import { Action } from "../../shell/ui/Action";
import { Switch, TypedField } from "../../shell/ui/controls";
import { byDevice } from "../../shell/ui/device";
import { GraphDrawing, type Selection } from "../../views/graphs/GraphDrawing";
import { NO_SEARCH } from "../../views/graphs/graphScene";
import type { Point } from "../../views/stepping/geometry";
import type { Places } from "../../workers/jobs/placement";
import { commitTyping, describeReading, Editor, Inspector, whenRead } from "./editing";
import { GraphPanel } from "./GraphPanel";
import type { GraphLab } from "./graphLab";
import type { GraphsPage } from "./state";

const CLEAR_OF_OTHERS = 95;

/** The nearest place to the drawing's middle that is clear of every node. */
function freePlace(places: Places): Point {
  const [x, y] = [1, 2].map(
    (axis) => places.reduce((sum, place) => sum + (place[axis] as number), 0) / (places.length || 1),
  );
  for (let turn = 0; ; turn++) {
    const point = [Math.round(x + 8 * turn * Math.cos(turn)), Math.round(y + 8 * turn * Math.sin(turn))] as const;
    if (places.every(([, x2, y2]) => Math.hypot(point[0] - x2, point[1] - y2) > CLEAR_OF_OTHERS)) return point;
  }
}

interface NodeFieldsProps {
  lab: GraphLab;
  node: GraphNode;
  onJoin(): void;
  onRename(name: string): void;
}

function NodeFields({ lab, node: { name, h }, onJoin, onRename }: NodeFieldsProps): ReactNode {
  const graph = lab.graph();
  function rename(next: Graph): void {
    const renamed = next.nodes[graph.nodes.findIndex((node) => node.name === name)].name;
    lab.draw(
      next,
      lab.places().flatMap(([other, x, y]) => (other === name ? [[renamed, x, y] as const] : [])),
    );
    onRename(renamed);
  }
  return (
    <>
      <TypedField label="Name" value={name} onCommit={(typed) => whenRead(renameNode(graph, name, typed), rename)} />
      <TypedField
        label="Estimate h"
        value={h}
        onCommit={(typed) =>
          whenRead(parseAmount(typed, "estimate"), (value) => lab.draw(setEstimate(graph, name, value)))
        }
      />
      <Switch label="Start" isOn={graph.start === name} onChange={() => lab.draw({ ...graph, start: name })} />
      <Switch label="Goal" isOn={graph.goals.includes(name)} onChange={() => lab.draw(toggleGoal(graph, name))} />
      <Action onAct={onJoin}>Join to…</Action>
      <Action isOnce isDisabled={graph.nodes.length === 1} onAct={() => whenRead(removeNode(graph, name), lab.draw)}>
        Delete
      </Action>
    </>
  );
}

interface EdgeFieldsProps {
  lab: GraphLab;
  edge: Edge;
  onSelect(selection: Selection | undefined): void;
}

function EdgeFields({ lab, edge, onSelect }: EdgeFieldsProps): ReactNode {
  const graph = lab.graph();
  function change(part: Partial<Edge>): void {
    const changed = { ...edge, ...part };
    const next = setEdge(graph, changed);
    lab.draw(next);
    // An edge that now runs both ways takes its twin's place.
    onSelect({ edge: next.edges.indexOf(changed) });
  }
  return (
    <>
      <TypedField
        label={`Cost, ${edge.from} to ${edge.to}`}
        value={edge.cost}
        onCommit={(typed) => whenRead(parseAmount(typed, "cost"), (cost) => change({ cost }))}
      />
      <Switch label="One way" isOn={edge.isOneWay} onChange={(isOneWay) => change({ isOneWay })} />
      <Action isDisabled={!edge.isOneWay} onAct={() => lab.draw(reverseEdge(graph, edge))}>
        Reverse
      </Action>
      <Action
        isOnce
        onAct={() => {
          lab.draw(removeEdge(graph, edge.from, edge.to));
          onSelect(undefined);
        }}
      >
        Delete
      </Action>
    </>
  );
}

export function GraphEditor({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.graphs;
  const source = useStore(lab.source);
  const verdict = useStore(lab.verdict, ({ result }) => result);
  useStore(lab.placing);
  const [wanted, select] = useState<Selection>();
  const selected = source.fault ? undefined : wanted;
  // The fields start afresh for each pick, but not for a rename, which would take a button from under the pointer.
  const [picks, setPicks] = useState(0);
  const [isJoining, setJoining] = useState(false);
  const graph = lab.graph();
  const node = selected && "node" in selected ? graph.nodes.find(({ name }) => name === selected.node) : undefined;
  const edge = selected && "edge" in selected ? graph.edges[selected.edge] : undefined;
  const from = isJoining ? node?.name : undefined;

  function join(grown: Graph, to: string, moved?: Places): void {
    if (from === undefined) return;
    const isOneWay = graph.edges.length > 0 && graph.edges.every((each) => each.isOneWay);
    const next = grown.edges.some((each) => leads(each, from, to))
      ? grown
      : setEdge(grown, { from, to, cost: 1, isOneWay });
    lab.draw(next, moved);
    select({ edge: next.edges.findIndex((each) => leads(each, from, to)) });
  }

  function add(point: Point): void {
    commitTyping();
    setPicks(picks + 1);
    const grown = addNode(lab.graph());
    const { name } = grown.nodes[grown.nodes.length - 1];
    if (from !== undefined) join(grown, name, [[name, ...point]]);
    else {
      lab.draw(grown, [[name, ...point]]);
      select({ node: name });
    }
  }

  function pick(selection: Selection | undefined): void {
    commitTyping();
    setPicks(picks + 1);
    if (from !== undefined && selection && "node" in selection && selection.node !== from) join(graph, selection.node);
    else select(selection);
    setJoining(false);
  }

  function move(name: string, to: Point): void {
    lab.draw(lab.graph(), [[name, ...to]]);
  }

  function onBlank(point: Point, isDouble: boolean): void {
    if (from === undefined && !isDouble) pick(undefined);
    else add(point);
    setJoining(false);
  }

  const deselect = (): void => select(undefined);
  const tap = byDevice({ touch: "Tap", keys: "Click" });
  return (
    <Editor
      page={page}
      status={
        from === undefined
          ? describeReading(source, `${tap} or drag a node, or type`)
          : { title: `Join ${from} to…`, detail: `${tap} another node, or an empty place for a new one.` }
      }
      drawing={
        <GraphDrawing
          key={source.opened}
          graph={graph}
          places={lab.places()}
          scene={NO_SEARCH}
          verdict={verdict}
          selected={selected}
          {...(!source.fault && { onPick: pick, onMove: move, onBlank })}
        />
      }
      actions={
        <>
          <Action isOnce isDisabled={source.fault !== undefined} onAct={() => onBlank(freePlace(lab.places()), true)}>
            Add node
          </Action>
          <Action isDisabled={source.pinned.length === 0} onAct={() => lab.source.rewrite({ pinned: [] })}>
            Tidy
          </Action>
        </>
      }
      panel={<GraphPanel page={page} />}
    >
      {node && !isJoining && (
        <Inspector key={picks} label="The node" onClose={deselect}>
          <NodeFields
            lab={lab}
            node={node}
            onJoin={() => setJoining(true)}
            onRename={(name) => select({ node: name })}
          />
        </Inspector>
      )}
      {edge && (
        <Inspector key={graph.edges.indexOf(edge)} label="The edge" onClose={deselect}>
          <EdgeFields lab={lab} edge={edge} onSelect={select} />
        </Inspector>
      )}
    </Editor>
  );
}
