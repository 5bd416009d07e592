import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { BotKind } from "../../games/bot";
import { TICKS_PER_SECOND } from "../../games/snake/world";
import { lineUp } from "../../league/entrants";
import { BUILT_INS, type Entrant, LEAGUE_LIMITS, type League, termsOf, type Wanted } from "../../league/league";
import type { Played } from "../../league/results";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField, type Timeline } from "../../shell/state/timeline";
import { type Contest, createContest } from "./contest";
import { type Dropped, readEntrants } from "./files";
import { LeagueLink, MAX_CODE_CHARACTERS } from "./link";
import { createSnakeGame, type SnakeGame } from "./snakeGame";

const FIRST_PLAYERS: Record<BotKind, readonly string[]> = {
  tictactoe: BUILT_INS.tictactoe,
  snake: ["random", "greedy", "astar", "tactician"],
  puzzle: ["misplaced", "distance", "patterns"],
};
const SKIPS_NAMED = 3;

export interface View {
  /** The entrants whose games are listed. */
  readonly of?: number;
  readonly against?: number;
  /** The fixture and the round on the timeline. */
  readonly open?: readonly number[];
}

export interface LeaguePage extends Page {
  readonly contest: Contest;
  readonly view: StoreApi<View>;
  readonly snakeGame: SnakeGame;
  timeline(): Timeline;
  /** The result that is open, if this browser has it. */
  opened(): Played | undefined;
  showGame(game: BotKind): void;
  change(wanted: Wanted): void;
  /** One replaces any earlier entrant of its name. */
  add(entrants: readonly Entrant[]): void;
  addFiles(dropped: readonly Dropped[]): Promise<void>;
  remove(entrant: number): void;
  watch(open: View["open"]): void;
}

function wantedOf({ terms }: League): Wanted {
  const { games, seed } = terms;
  return terms.game === "snake" ? { games, seed, rules: terms.field.rules, size: terms.field } : { games, seed };
}

function lengthOf(played: Played, round: number): number | undefined {
  if (played.game === "tictactoe") return played.rounds[round]?.moves.length;
  return played.game === "puzzle" ? (played.attempt.moves?.length ?? 0) : undefined;
}

export function createLeaguePage(scope: Scope): LeaguePage {
  const { drafts, notices } = scope.shell;
  const contest = createContest(scope, { terms: termsOf("tictactoe"), entrants: [] });
  const view = scope.store<View>({});
  const league = (): League => contest.getState().league;
  const snakeGame = createSnakeGame(scope, () => {
    const { terms, entrants } = league();
    const played = opened();
    return played?.game === "snake" && terms.game === "snake" ? { terms, entrants, played } : undefined;
  });
  const moves = scope.timeline({
    stepsPerSecond: 1.5,
    length() {
      const played = opened();
      return played && lengthOf(played, view.getState().open?.[1] ?? 0);
    },
  });
  const ticks = scope.timeline({
    stepsPerSecond: TICKS_PER_SECOND,
    length: () => (snakeGame.getState().isWhole ? snakeGame.getState().recording?.length : undefined),
  });
  const timeline = (): Timeline => (league().terms.game === "snake" ? ticks : moves);

  function opened(): Played | undefined {
    const [fixture, round] = view.getState().open ?? [];
    const played =
      fixture === undefined ? undefined : contest.getState().results.find((each) => each.fixture.index === fixture);
    return played?.game === "tictactoe" && !played.rounds[round] ? undefined : played;
  }

  /** Packing a class's code at every write of the address would be felt. */
  const packed = new WeakMap<League["entrants"], string>();
  function leagueFields(): Fields {
    const { terms, entrants } = league();
    const code = entrants.flatMap((entrant) =>
      entrant.kind === "code" ? [{ name: entrant.name, source: entrant.source }] : [],
    );
    if (code.length > 0 && !packed.has(entrants)) packed.set(entrants, pack(code));
    const { size, ...wanted } = wantedOf(league());
    const players = entrants.flatMap((entrant) => (entrant.kind === "built-in" ? [entrant.choice] : []));
    return {
      game: terms.game,
      players: players.join(),
      ...wanted,
      size: size && `${size.width}x${size.height}`,
      bots: packed.get(entrants),
    };
  }

  function open(query: string): Result<void> {
    const parsed = parseLink(LeagueLink, query);
    if (!parsed.ok) return parsed;
    const { game, bots = [], of, against, open: watched, t = 0, speed, ...wanted } = parsed.value;
    // A link that was written here always has its seed, even when it has no entrants.
    const isBare = wanted.players.length + bots.length === 0 && !new URLSearchParams(query).has("seed");
    const players = isBare ? FIRST_PLAYERS[game] : wanted.players;
    const stranger = players.find((choice) => !BUILT_INS[game].includes(choice));
    if (stranger) return fail(`in "players", ${stranger} does not play ${game}.`);
    const entrants = [
      ...players.map((choice): Entrant => ({ name: choice, kind: "built-in", choice })),
      ...bots.map((bot): Entrant => ({ name: bot.name, kind: "code", source: bot.source })),
    ];
    if (entrants.length > LEAGUE_LIMITS.entrants)
      return fail(`a league holds ${LEAGUE_LIMITS.entrants} entrants at most.`);
    contest.aim({ terms: termsOf(game, wanted), entrants: lineUp(entrants) });
    const known = (entrant?: number): number | undefined =>
      entrant !== undefined && entrant < entrants.length ? entrant : undefined;
    view.setState({ of: known(of), against: known(against), open: watched }, true);
    timeline().expect(t);
    timeline().setState({ speed });
    return ok(undefined);
  }

  function hold(next: Partial<League>): void {
    scope.undoable(() => {
      contest.aim({ ...league(), ...next });
      view.setState({}, true);
    });
  }

  function add(added: readonly Entrant[]): void {
    const named = lineUp(added);
    const entrants = lineUp([
      ...league().entrants.filter((old) => !named.some(({ name, kind }) => name === old.name && kind === old.kind)),
      ...named,
    ]);
    const characters = entrants.reduce(
      (sum, entrant) => sum + (entrant.kind === "code" ? entrant.source.length : 0),
      0,
    );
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
  }

  return {
    contest,
    view,
    snakeGame,
    timeline,
    opened,
    open,
    add,
    onHide: contest.keep,
    fields() {
      const { of, against, open: watched } = view.getState();
      return {
        ...leagueFields(),
        of,
        against,
        open: watched?.join(),
        t: (watched && placeOf(timeline())) || undefined,
        speed: speedField(timeline()),
      };
    },
    showGame(game) {
      drafts.setState({ [`league.${league().terms.game}`]: makeQuery(leagueFields()) });
      scope.undoable(() => void open(drafts.getState()[`league.${game}`] ?? `game=${game}`));
    },
    change: (wanted) => hold({ terms: termsOf(league().terms.game, { ...wantedOf(league()), ...wanted }) }),
    remove: (entrant) => hold({ entrants: lineUp(league().entrants.toSpliced(entrant, 1)) }),
    async addFiles(dropped) {
      const { game } = league().terms;
      const { entrants, skipped } = await readEntrants(game, dropped);
      const more = skipped.length > SKIPS_NAMED ? ` And ${skipped.length - SKIPS_NAMED} more.` : "";
      notices.dismiss("entrants");
      if (game !== league().terms.game) return;
      if (skipped.length > 0)
        notices.notify({
          topic: "entrants",
          text: `Skipped ${skipped.slice(0, SKIPS_NAMED).join(" Skipped ")}${more}`,
        });
      else if (entrants.length === 0)
        notices.notify({ topic: "entrants", text: "That holds no .js file and no exported bot." });
      if (entrants.length > 0) add(entrants);
    },
    watch: (watched) =>
      scope.undoable(() => {
        view.setState({ open: watched });
        timeline().expect(0);
      }),
  };
}
