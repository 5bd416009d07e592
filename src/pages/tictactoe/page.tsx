import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { PlayView } from "./PlayView";
import { createTicTacToe, type TicTacToe } from "./state";

const MinimaxView = lazy(() => import("./MinimaxView"));

function View({ page }: { page: TicTacToe }): ReactNode {
  const view = useStore(page.view, (state) => state.name);
  return (
    <>
      <Views
        value={view}
        options={[
          ["play", "Game"],
          ["search", "Search tree"],
        ]}
        onChange={page.showView}
      />
      <Suspense>{view === "play" ? <PlayView game={page.game} /> : <MinimaxView page={page} />}</Suspense>
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createTicTacToe(scope);
  return { ...page, View: () => <View page={page} /> };
}
