import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { GraphView } from "./GraphView";
import { createGraphsPage, type GraphsPage } from "./state";
import { TreeView } from "./TreeView";

function View({ page }: { page: GraphsPage }): ReactNode {
  const kind = useStore(page.view, (view) => view.kind);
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
      {kind === "graph" ? <GraphView page={page} /> : <TreeView page={page} />}
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createGraphsPage(scope);
  return { ...page, View: () => <View page={page} /> };
}
