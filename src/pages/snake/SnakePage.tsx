import type { ReactNode } from "react";
import { Segmented } from "../../shell/ui/controls";
import { Page } from "../../shell/ui/Page";
import { LocalGame } from "./LocalGame";
import { OnlineGame } from "./OnlineGame";
import { snakeTimeline } from "./snake";
import { saveReplay, snakePage } from "./snakeLink";
import { useSnakeView } from "./snakeView";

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
