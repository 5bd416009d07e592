import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { MazeView } from "./MazeView";
import { createMazePage } from "./state";

export default function (scope: Scope): ShownPage {
  const page = createMazePage(scope);
  return { ...page, View: () => <MazeView page={page} /> };
}
