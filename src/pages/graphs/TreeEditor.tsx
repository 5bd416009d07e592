import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { parseLeaf } from "../../games/graphs/reader/tree";
import { editTree, type Tree, withChild } from "../../games/graphs/trees/tree";
import { Action } from "../../shell/ui/Action";
import { TypedField } from "../../shell/ui/controls";
import { byDevice } from "../../shell/ui/device";
import { TreeDrawing } from "../../views/graphs/TreeDrawing";
import { commitTyping, describeReading, Editor, Inspector, whenRead } from "./editing";
import type { GraphsPage } from "./state";
import { TreePanel } from "./TreePanel";

export function TreeEditor({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const source = useStore(lab.source);
  const nodes = useStore(lab.setup, lab.nodes);
  const [wanted, select] = useState<number>();
  const selected = wanted !== undefined && wanted < nodes.length && !source.fault ? wanted : undefined;
  const node = selected === undefined ? undefined : nodes[selected];
  const edit = (at: number, change: (subtree: Tree) => Tree | undefined): void =>
    lab.draw(editTree(lab.tree(), at, change));

  function pick(at: number | undefined): void {
    commitTyping();
    select(at);
  }

  return (
    <Editor
      page={page}
      status={describeReading(source, `${byDevice({ touch: "Tap", keys: "Click" })} a node, or type`)}
      drawing={
        <TreeDrawing
          key={source.opened}
          nodes={nodes}
          step={0}
          current={selected}
          onPick={source.fault ? undefined : pick}
        />
      }
      panel={<TreePanel page={page} />}
    >
      {node && selected !== undefined && (
        <Inspector key={selected} label="The node" onClose={() => select(undefined)}>
          {node.value !== undefined && (
            <TypedField
              label="Value"
              value={node.value}
              onCommit={(typed) => whenRead(parseLeaf(typed), (value) => edit(selected, () => value))}
            />
          )}
          <Action onAct={() => edit(selected, withChild)}>Add child</Action>
          <Action isDisabled={node.parent < 0} onAct={() => edit(node.parent, withChild)}>
            Add sibling
          </Action>
          <Action
            isOnce
            isDisabled={node.parent < 0}
            onAct={() => {
              edit(selected, () => undefined);
              select(undefined);
            }}
          >
            Delete
          </Action>
        </Inspector>
      )}
    </Editor>
  );
}
