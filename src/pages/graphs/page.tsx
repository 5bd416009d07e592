import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { GraphEditor } from "./GraphEditor";
import { GraphView } from "./GraphView";
import { createGraphsPage, type GraphsPage } from "./state";
import { TreeEditor } from "./TreeEditor";
import { TreeView } from "./TreeView";

const VIEWS = { graph: GraphView, tree: TreeView };
const EDITORS = { graph: GraphEditor, tree: TreeEditor };

function View({ page }: { page: GraphsPage }): ReactNode {
  const { kind, mode } = useStore(page.view);
  const Shown = (mode === "edit" ? EDITORS : VIEWS)[kind];
  return (
    <>
      <Views
        value={kind}
        options={[
          ["graph", "Graph"],
          ["tree", "Game tree"],
        ]}
        onChange={(next) => page.show({ kind: next })}
      />
      <Shown page={page} />
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createGraphsPage(scope);
  return { ...page, View: () => <View page={page} /> };
}
