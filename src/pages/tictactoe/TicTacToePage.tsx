import { lazy, type ReactNode, Suspense } from "react";
import { Segmented } from "../../shell/ui/controls";
import { Page } from "../../shell/ui/Page";
import { PlayView } from "./PlayView";
import { showView, useTicTacToe } from "./tictactoe";
import { ticTacToePage } from "./tictactoeLink";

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
