import type { ReactNode } from "react";
import { useStore } from "zustand";
import { GAMES } from "../../games/table";
import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { Views } from "../../shell/ui/Stage";
import { OpenedGameView } from "./OpenedGameView";
import { StandingsView } from "./StandingsView";
import { createLeaguePage, type LeaguePage } from "./state";

function View({ page }: { page: LeaguePage }): ReactNode {
  const { game } = useStore(page.contest).league.terms;
  useStore(page.view);
  const opened = page.opened();
  return (
    <>
      <Views
        label="Game"
        value={game}
        options={GAMES.map(({ name, title }) => [name, title])}
        onChange={page.showGame}
      />
      {opened ? <OpenedGameView key={game} page={page} opened={opened} /> : <StandingsView page={page} />}
    </>
  );
}

export default function (scope: Scope): ShownPage {
  const page = createLeaguePage(scope);
  return { ...page, View: () => <View page={page} /> };
}
