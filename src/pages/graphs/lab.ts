import type { StoreApi } from "zustand/vanilla";
import type { Result } from "../../common/result";
import type { Replay } from "../../marking/replay";
import type { Fields } from "../../shell/state/formats/link";
import type { Timeline } from "../../shell/state/timeline";
import type { OwnSearch } from "../../views/ownSearch/state";
import type { GraphsLinkFields } from "./link";
import type { Practice } from "./practice";
import type { AnyReading, Source } from "./source";

/** What the page asks of its two halves, the graph's and the game tree's. */
export interface Lab<Reading = AnyReading, Setup = unknown> {
  readonly source: Source<Reading>;
  readonly setup: StoreApi<Setup>;
  readonly timeline: Timeline;
  readonly practice: Practice;
  readonly own: OwnSearch;
  /** While the user's own search is chosen and has run: that run beside the built-in one. The timeline is then theirs. */
  replay(): Replay | undefined;
  /** Back returns to a score that the change starts afresh. */
  change(setup: Partial<Setup>): void;
  /** Takes on a link's text and switches, or changes nothing and says why. */
  load(link: GraphsLinkFields): Result<void>;
  fields(): Fields;
}
