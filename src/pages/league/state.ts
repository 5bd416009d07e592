import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import { type Chosen, type Entrant, fileSettingOf, type GameDescriptor } from "../../games/descriptor";
import { GAME_NAMES, GAMES, gameNamed } from "../../games/table";
import { lineUp } from "../../league/entrants";
import { LEAGUE_LIMITS, type League, termsOf, type Wanted } from "../../league/league";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField } from "../../shell/state/timeline";
import type { OpenedGame, Playback } from "../../views/gameView";
import { GAME_VIEWS } from "../../views/table";
import { type Contest, createContest } from "./contest";
import { createEntering, type Entering } from "./entering";
import type { DroppedRules } from "./files";
import { LeagueLink } from "./link";

export interface View {
  /** The entrants whose games are listed. */
  readonly of?: number;
  readonly against?: number;
  /** The fixture and the round on the timeline. */
  readonly open?: readonly number[];
}

export interface LeaguePage extends Page, Entering {
  readonly contest: Contest;
  readonly view: StoreApi<View>;
  /** That of the game on show. */
  playback(): Playback;
  /** The game that is open, if this browser has it. */
  opened(): OpenedGame | undefined;
  showGame(game: string): void;
  change(wanted: Wanted): void;
  /** Changes one of the game's own settings. */
  choose(setting: string, value: string): void;
  remove(entrant: number): void;
  watch(open: View["open"], step?: number): void;
  lastWatched(): View["open"];
}

function wantedOf({ game, terms }: League): Wanted {
  return { games: terms.games, seed: terms.seed, budget: terms.budget, chosen: game.chosenIn(terms) };
}

function chosenIn(game: GameDescriptor, query: URLSearchParams): Result<Chosen> {
  const chosen: Record<string, string> = {};
  for (const { name, faultIn } of game.settings) {
    const text = query.get(name);
    const fault = text !== null && faultIn(text);
    if (fault) return fail(`in "${name}", ${fault}`);
    if (text !== null) chosen[name] = text;
  }
  const fileSetting = fileSettingOf(game);
  const example = GAME_VIEWS[game.name].rules?.valueFor(undefined);
  return ok(fileSetting ? { [fileSetting.name]: example, ...chosen } : chosen);
}

export function createLeaguePage(scope: Scope): LeaguePage {
  const { drafts, notices } = scope.shell;
  const contest = createContest(scope, { game: GAMES[0], terms: termsOf(GAMES[0]), entrants: [] });
  const view = scope.store<View>({});
  let lastWatched: View["open"];
  const league = (): League => contest.getState().league;
  const playbacks = GAME_NAMES.map((name) =>
    GAME_VIEWS[name].createPlayback(scope, () => (league().game.name === name ? opened() : undefined)),
  );
  const playback = (): Playback => playbacks[GAMES.indexOf(league().game)];

  function opened(): OpenedGame | undefined {
    const { game, terms, entrants } = league();
    const [fixture, round = 0] = view.getState().open ?? [];
    const played = fixture !== undefined && contest.getState().results.find((each) => each.fixture.index === fixture);
    return played && !(game.hasMatches && round >= terms.games) ? { terms, entrants, played, round } : undefined;
  }

  /** Packing a class's code at every write of the address would be felt. */
  const packed = new WeakMap<League["entrants"], string>();
  function leagueFields(): Fields {
    const { terms, entrants } = league();
    const code = entrants.flatMap((entrant) =>
      entrant.kind === "code"
        ? [
            {
              name: entrant.name,
              source: entrant.source,
              file: entrant.file,
              language: entrant.language,
              folder: entrant.folder,
            },
          ]
        : [],
    );
    if (code.length > 0 && !packed.has(entrants)) packed.set(entrants, pack(code));
    const { chosen, ...wanted } = wantedOf(league());
    const players = entrants.flatMap((entrant) => (entrant.kind === "built-in" ? [entrant.choice] : []));
    return {
      game: terms.game,
      players: players.join(),
      ...wanted,
      ...chosen,
      bots: packed.get(entrants),
    };
  }

  function open(query: string): Result<void> {
    const parsed = parseLink(LeagueLink, query);
    if (!parsed.ok) return parsed;
    const { game: name, bots = [], of, against, open: watched, t = 0, speed, ...wanted } = parsed.value;
    const game = gameNamed(name);
    const fields = new URLSearchParams(query);
    const chosen = chosenIn(game, fields);
    if (!chosen.ok) return chosen;
    // A link that was written here always has its seed, even when it has no entrants.
    const isBare = wanted.players.length + bots.length === 0 && !fields.has("seed");
    const players = isBare ? game.firstEntrants : wanted.players;
    const stranger = players.find((choice) => !game.builtIns.includes(choice));
    if (stranger) return fail(`in "players", ${stranger} does not play ${name}.`);
    const entrants = [
      ...players.map((choice): Entrant => ({ name: choice, kind: "built-in", choice })),
      ...bots.map(({ name, ...code }): Entrant => ({ name, kind: "code", ...code })),
    ];
    if (entrants.length > LEAGUE_LIMITS.entrants)
      return fail(`a league holds ${LEAGUE_LIMITS.entrants} entrants at most.`);
    notices.dismiss("replaced");
    contest.show({ game, terms: termsOf(game, { ...wanted, chosen: chosen.value }), entrants: lineUp(entrants) });
    const known = (entrant?: number): number | undefined =>
      entrant !== undefined && entrant < entrants.length ? entrant : undefined;
    view.setState({ of: known(of), against: known(against), open: watched }, true);
    playback().timeline.expect(t);
    playback().timeline.setState({ speed });
    return ok(undefined);
  }

  function hold(next: Partial<League>): void {
    notices.dismiss("replaced");
    scope.undoable(() => {
      contest.show({ ...league(), ...next });
      view.setState({}, true);
    });
  }

  function change(wanted: Wanted): void {
    hold({ terms: termsOf(league().game, { ...wantedOf(league()), ...wanted }) });
  }

  function showGame(game: string): void {
    drafts.setState({ [`league.${league().terms.game}`]: makeQuery(leagueFields()) });
    scope.undoable(() => void open(drafts.getState()[`league.${game}`] ?? `game=${game}`));
  }

  function choose(setting: string, value: string): void {
    const { game, terms } = league();
    const followers = game.settings.filter(({ follows }) => follows === setting).map(({ name }) => [name, undefined]);
    change({ chosen: { ...game.chosenIn(terms), ...Object.fromEntries(followers), [setting]: value } });
  }

  function takeRules({ game, setting, value }: DroppedRules): void {
    scope.undoable(() => {
      if (game !== league().game.name) showGame(game);
      choose(setting, value);
    });
  }

  return {
    contest,
    view,
    playback,
    opened,
    open,
    ...createEntering(scope, league, hold, takeRules),
    onHide: contest.keep,
    fields() {
      const { of, against, open: watched } = view.getState();
      return {
        ...leagueFields(),
        of,
        against,
        open: watched?.join(),
        t: (watched && placeOf(playback().timeline)) || undefined,
        speed: speedField(playback().timeline),
      };
    },
    showGame,
    change,
    choose,
    remove: (entrant) => hold({ entrants: lineUp(league().entrants.toSpliced(entrant, 1)) }),
    lastWatched: () => lastWatched,
    watch: (watched, step = 0) =>
      scope.undoable(() => {
        lastWatched = watched ?? lastWatched;
        view.setState({ open: watched });
        playback().timeline.expect(step);
      }),
  };
}
