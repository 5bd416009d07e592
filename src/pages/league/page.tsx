import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { StandingsView } from "./StandingsView";
import { createLeaguePage, type LeaguePage } from "./state";

const GameView = lazy(() => import("./GameView"));

function View({ page }: { page: LeaguePage }): ReactNode {
  const { game } = useStore(page.contest).league.terms;
  useStore(page.view);
  const played = page.opened();
  return (
    <>
      <Views
        label="Game"
        value={game}
        options={[
          ["tictactoe", "Tic-tac-toe"],
          ["puzzle", "Puzzle"],
          ["snake", "Snake"],
        ]}
        onChange={page.showGame}
      />
      <Suspense>{played ? <GameView page={page} played={played} /> : <StandingsView page={page} />}</Suspense>
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createLeaguePage(scope);
  return { ...page, View: () => <View page={page} /> };
}
