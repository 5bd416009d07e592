import { lazy, type ReactNode, Suspense } from "react";
import { Segmented } from "../../shell/ui/controls";
import { Page } from "../../shell/ui/Page";
import { changeLab, useLab } from "./lab";
import { PlayView } from "./PlayView";
import { puzzlePage } from "./puzzleLink";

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
