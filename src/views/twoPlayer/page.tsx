import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { AnalysisView } from "./AnalysisView";
import { PlayView } from "./PlayView";
import type { TwoPlayerPage } from "./state";

const SearchView = lazy(() => import("./SearchView"));

function View({ page }: { page: TwoPlayerPage }): ReactNode {
  const view = useStore(page.view, (state) => state.name);
  return (
    <>
      <Views
        value={view}
        options={[
          ["play", "Game"],
          ["analysis", "Analysis"],
          ["search", "Search tree"],
        ]}
        onChange={page.showView}
      />
      {view === "play" && <PlayView page={page} />}
      {view === "analysis" && <AnalysisView page={page} />}
      <Suspense>{view === "search" && <SearchView page={page} />}</Suspense>
    </>
  );
}

/** What a game's `page.tsx` exports. */
export function twoPlayerPage(create: (scope: Scope) => TwoPlayerPage): (scope: Scope) => ShownPage {
  return (scope) => {
    const page = create(scope);
    return { ...page, View: () => <View page={page} /> };
  };
}
