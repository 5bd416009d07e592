import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { PlayView } from "./PlayView";
import { createPuzzlePage, type PuzzlePage } from "./state";

const VIEWS = { play: PlayView, search: lazy(() => import("./SearchView")), race: lazy(() => import("./RaceView")) };

function View({ page }: { page: PuzzlePage }): ReactNode {
  const view = useStore(page.lab, (lab) => lab.view);
  const Shown = VIEWS[view];
  return (
    <>
      <Views
        value={view}
        options={[
          ["play", "Board"],
          ["search", "Search tree"],
          ["race", "Race"],
        ]}
        onChange={page.showView}
      />
      <Suspense>
        <Shown page={page} />
      </Suspense>
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createPuzzlePage(scope);
  return { ...page, View: () => <View page={page} /> };
}
