import type { Scope } from "../../shell/state/scope";
import type { ShownPage } from "../../shell/ui/entry";
import { ChallengesView } from "./ChallengesView";
import { createChallenges } from "./state";

export default function (scope: Scope): ShownPage {
  const page = createChallenges(scope);
  return { ...page, View: () => <ChallengesView page={page} /> };
}
