import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { CheckView } from "./CheckView";
import { createCheckPage } from "./state";

export default function (scope: Scope): ShownPage {
  const page = createCheckPage(scope);
  return { ...page, View: () => <CheckView page={page} /> };
}
