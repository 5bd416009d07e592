import { lazy, type ReactNode, Suspense } from "react";
import { changeLab, useLab } from "../../store/pages/lab";
import { puzzlePage } from "../../store/pages/puzzleLink";
import { Segmented } from "../shared/controls";
import { Page } from "../shared/Page";
import { PlayView } from "./PlayView";

const VIEWS = {
  play: PlayView,
  search: lazy(async () => ({ default: (await import("./SearchView")).SearchView })),
  race: lazy(async () => ({ default: (await import("./RaceView")).RaceView })),
};

export default function PuzzlePage(): ReactNode {
  const view = useLab((lab) => lab.view);
  const View = VIEWS[view];
  const tabs = (
    <Segmented
      label="View"
      value={view}
      options={[
        ["play", "Board"],
        ["search", "Search tree"],
        ["race", "Race"],
      ]}
      onChange={(chosen) => changeLab({ view: chosen })}
    />
  );
  return (
    <Page page={puzzlePage} title="Puzzle" tabs={tabs}>
      <Suspense>
        <View />
      </Suspense>
    </Page>
  );
}
