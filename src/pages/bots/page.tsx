import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { BotsView } from "./BotsView";
import { createBotsPage } from "./state";

export default function (scope: Scope): ShownPage {
  const page = createBotsPage(scope);
  return { ...page, View: () => <BotsView page={page} /> };
}
