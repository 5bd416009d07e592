import { lazy, type ReactNode, Suspense } from "react";
import { showView, useTicTacToe } from "../../store/pages/tictactoe";
import { ticTacToePage } from "../../store/pages/tictactoeLink";
import { Segmented } from "../shared/controls";
import { Page } from "../shared/Page";
import { PlayView } from "./PlayView";

const MinimaxView = lazy(async () => ({ default: (await import("./MinimaxView")).MinimaxView }));

export default function TicTacToePage(): ReactNode {
  const view = useTicTacToe((state) => state.view);
  const tabs = (
    <Segmented
      label="View"
      value={view}
      options={[
        ["play", "Game"],
        ["search", "Search tree"],
      ]}
      onChange={showView}
    />
  );
  return (
    <Page page={ticTacToePage} title="Tic-tac-toe" tabs={tabs}>
      <Suspense>{view === "play" ? <PlayView /> : <MinimaxView />}</Suspense>
    </Page>
  );
}
