import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { parseLeaf } from "../../games/graphs/reader/tree";
import { editTree, type Tree, type TreeNode, withChild } from "../../games/graphs/trees/tree";
import { Action } from "../../shell/ui/Action";
import { TypedField } from "../../shell/ui/controls";
import { byDevice } from "../../shell/ui/device";
import { Stage } from "../../shell/ui/Stage";
import { describeReading, EditActions, Inspector, TextPane, whenRead } from "./editing";
import styles from "./graphs.module.css";
import type { GraphsPage } from "./state";
import { TreeDrawing } from "./TreeDrawing";

export function TreeEditor({
  page,
  nodes,
  children,
}: {
  page: GraphsPage;
  nodes: readonly TreeNode[];
  children: ReactNode;
}): ReactNode {
  const lab = page.trees;
  const source = useStore(lab.source);
  const [wanted, select] = useState<number>();
  const selected = wanted !== undefined && wanted < nodes.length ? wanted : undefined;
  const node = selected === undefined ? undefined : nodes[selected];
  const edit = (at: number, change: (subtree: Tree) => Tree | undefined): void =>
    lab.draw(editTree(lab.tree(), at, change));

  function pick(at: number | undefined): void {
    // What was being typed belongs to the old selection.
    (document.activeElement as HTMLElement | null)?.blur();
    select(at);
  }

  return (
    <Stage
      status={describeReading(source, `${byDevice({ touch: "Tap", keys: "Click" })} a node, or type`)}
      isWordy
      board={
        <div className={styles.panes} data-editing data-wide>
          <TreeDrawing key={source.opened} nodes={nodes} step={0} current={selected} onPick={pick} />
          <div className={styles.side}>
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
            <TextPane source={lab.source} label="The tree as text" />
          </div>
        </div>
      }
      actions={<EditActions page={page} />}
    >
      {children}
    </Stage>
  );
}
