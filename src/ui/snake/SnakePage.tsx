import type { ReactNode } from "react";
import { snakeTimeline } from "../../store/pages/snake";
import { saveReplay, snakePage } from "../../store/pages/snakeLink";
import { useSnakeView } from "../../store/pages/snakeView";
import { Segmented } from "../shared/controls";
import { Page } from "../shared/Page";
import { LocalGame } from "./LocalGame";
import { OnlineGame } from "./OnlineGame";

function showMode(mode: "local" | "online"): void {
  snakeTimeline.pause();
  useSnakeView.setState({ mode, focus: undefined });
}

export default function SnakePage(): ReactNode {
  const mode = useSnakeView((view) => view.mode);
  const tabs = (
    <Segmented
      label="Where"
      value={mode}
      options={[
        ["local", "Against bots"],
        ["online", "Online arena"],
      ]}
      onChange={showMode}
    />
  );
  return (
    <Page page={snakePage} title="Snake" tabs={tabs} saveAsFile={() => saveReplay()}>
      {mode === "local" ? <LocalGame /> : <OnlineGame />}
    </Page>
  );
}
