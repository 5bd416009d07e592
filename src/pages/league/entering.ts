// Adding entrants to the league on show, and saying what became of each.
import type { StoreApi } from "zustand/vanilla";
import type { Entrant } from "../../games/descriptor";
import { fileOf, lineUp } from "../../league/entrants";
import type { Skipped } from "../../league/handIns/handIns";
import { LEAGUE_LIMITS, type League } from "../../league/league";
import type { Scope } from "../../shell/state/scope";
import { type Dropped, type DroppedRules, findRules, readEntrants } from "./files";
import { MAX_CODE_CHARACTERS } from "./link";
import { type Arrival, matchArrivals, withArrivals } from "./roster";

export interface Entering {
  /** One replaces an earlier version of itself, and a notice says so. */
  add(entrants: readonly Entrant[]): void;
  addFiles(dropped: readonly Dropped[]): Promise<void>;
  /** What the last files held that was not entered, and for which game. */
  readonly passedOver: StoreApi<{ readonly game?: string; readonly skipped: readonly Skipped[] }>;
}

const SENTENCES_IN_A_NOTICE = 3;

function firstFew(sentences: readonly string[]): string {
  const more = sentences.length - SENTENCES_IN_A_NOTICE;
  return [...sentences.slice(0, SENTENCES_IN_A_NOTICE), ...(more > 0 ? [`And ${more} more.`] : [])].join(" ");
}

/** `hold` puts a changed league on show. */
export function createEntering(
  scope: Scope,
  league: () => League,
  hold: (change: Partial<League>) => void,
  takeRules: (rules: DroppedRules) => void,
): Entering {
  const { notices } = scope.shell;
  const passedOver: Entering["passedOver"] = scope.store({ skipped: [] as readonly Skipped[] });

  function add(added: readonly Entrant[]): void {
    const before = league().entrants;
    const arrivals = matchArrivals(league().game, before, added);
    if (enter(before, arrivals)) reportOn(before, arrivals);
  }

  /** Says what was replaced, or asks, and offers the other choice. */
  function reportOn(before: readonly Entrant[], arrivals: readonly Arrival[]): void {
    const replacing = arrivals.filter(({ replaces }) => replaces);
    const unclear = arrivals.filter(({ earlier, replaces }) => earlier.length > 0 && !replaces);
    const labelOf = ({ entrant }: Arrival): string => fileOf(entrant) ?? entrant.name;
    const namesOf = ({ earlier }: Arrival): string => earlier.map(({ name }) => name).join(" or ");
    const hasOneAnswer = unclear.length > 0 && unclear.every(({ earlier }) => earlier.length === 1);
    const doubtAbout = (each: Arrival): string =>
      hasOneAnswer
        ? `Is it a new version of ${namesOf(each)}?`
        : `If it is a new version of ${namesOf(each)}, remove that entrant.`;
    const sentences = [
      ...unclear.map((each) => `${labelOf(each)} is added. ${doubtAbout(each)}`),
      ...replacing.map((each) => `${labelOf(each)} replaced ${namesOf(each)}.`),
    ];
    if (sentences.length === 0) return;
    const redo = (some: readonly Arrival[], replaces: boolean) => (): void =>
      void enter(
        before,
        arrivals.map((each) => (some.includes(each) ? { ...each, replaces } : each)),
      );
    notices.notify({
      topic: "replaced",
      text: firstFew(sentences),
      action: { label: "Undo", run: () => hold({ entrants: before }) },
      otherAction: hasOneAnswer
        ? { label: "Yes, replace", run: redo(unclear, true) }
        : replacing.length > 0
          ? { label: "Keep both", run: redo(replacing, false) }
          : undefined,
    });
  }
  scope.onLeave(() => notices.dismiss("replaced"));

  /** False if they are too many. */
  function enter(before: readonly Entrant[], arrivals: readonly Arrival[]): boolean {
    const entrants = lineUp(withArrivals(before, arrivals));
    const characters = entrants
      .flatMap((entrant) =>
        entrant.kind === "code" ? [entrant.source, ...Object.values(entrant.folder?.files ?? {})] : [],
      )
      .reduce((sum, source) => sum + source.length, 0);
    if (entrants.length > LEAGUE_LIMITS.entrants)
      notices.notify({
        topic: "entrants",
        text: `Nothing was added: a league holds ${LEAGUE_LIMITS.entrants} entrants at most.`,
      });
    else if (characters > MAX_CODE_CHARACTERS)
      notices.notify({
        topic: "entrants",
        text: `Nothing was added: the page holds ${MAX_CODE_CHARACTERS / 1e6} million characters of code. The command "plyground league" takes more.`,
      });
    else hold({ entrants });
    return entrants.length <= LEAGUE_LIMITS.entrants && characters <= MAX_CODE_CHARACTERS;
  }

  async function addFiles(all: readonly Dropped[]): Promise<void> {
    const rules = await findRules(all);
    const dropped = all.filter((each) => each !== rules?.from);
    if (rules) takeRules(rules);
    if (rules && dropped.length === 0)
      return notices.notify({ topic: "replaced", text: `The league now plays by ${rules.from.file.name}.` });
    const { game } = league();
    const { entrants, skipped } = await readEntrants(game, dropped);
    notices.dismiss("entrants");
    if (game !== league().game) return;
    passedOver.setState({ game: game.name, skipped });
    if (skipped.length > 0)
      notices.notify({
        topic: "entrants",
        text: firstFew(skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`)),
      });
    else if (entrants.length === 0)
      notices.notify({ topic: "entrants", text: "That holds no .py or .js file, and no exported bot." });
    if (entrants.length > 0) add(entrants);
  }

  return { add, addFiles, passedOver };
}
