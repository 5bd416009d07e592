import { type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { LocalView } from "./LocalView";
import { OnlineView } from "./OnlineView";
import { createSnakePage, type SnakePage } from "./state";

function View({ page }: { page: SnakePage }): ReactNode {
  const mode = useStore(page.view, (view) => view.mode);
  return (
    <>
      {mode !== "projector" && (
        <Views
          label="Where"
          value={mode}
          options={[
            ["local", "Against bots"],
            ["online", "Online"],
          ]}
          onChange={page.showMode}
        />
      )}
      <Suspense>{mode === "local" ? <LocalView page={page} /> : <OnlineView page={page} />}</Suspense>
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createSnakePage(scope);
  return { ...page, View: () => <View page={page} /> };
}
