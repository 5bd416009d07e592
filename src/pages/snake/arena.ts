// The online game: a WebSocket to the arena, and recordings of what it sends.
import * as v from "valibot";
import type { StoreApi } from "zustand/vanilla";
import { Recording } from "../../games/snake/recording";
import { faultInEvents } from "../../games/snake/schema";
import { type Direction, snakeOf, TICKS_PER_SECOND } from "../../games/snake/world";
import type { Score } from "../../sessions/snake/arena";
import {
  ARENA_PATH,
  type ArenaMessage,
  type Invitation,
  type PlayerMessage,
  parseArenaMessage,
} from "../../sessions/snake/messages";
import { makeLink } from "../../shell/state/formats/link";
import type { Socket } from "../../shell/state/platform";
import type { Scope } from "../../shell/state/scope";
import type { Timeline } from "../../shell/state/timeline";
import { fromArena } from "./game";
import type { SnakeLinkFields } from "./link";
import type { SavedGames } from "./savedGames";

/** An hour. Then a new recording begins. */
const MAX_RECORDED = 36_000;
const MAX_EARLIER = 30;
/** The arena speaks ten times a second, so this much silence is a dropped connection. */
const SILENCE_MS = 4000;
const LONGEST_WAIT_MS = 8000;

const EarlierSchema = v.array(v.object({ id: v.string(), ticks: v.number(), link: v.string() }));

/** The tab's recordings, each as a link to a local replay. */
export function parseEarlier(draft: string | undefined): v.InferOutput<typeof EarlierSchema> {
  return v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), EarlierSchema), []), draft);
}

interface ArenaRecording {
  readonly id: string;
  /** Grows in place. */
  readonly recording: Recording;
}

export interface ArenaState {
  readonly status: "closed" | "connecting" | "open" | "reconnecting" | "absent";
  readonly live?: ArenaRecording;
  /** Differs from `live` while the user is looking back at what came before a break. */
  readonly shown?: ArenaRecording;
  readonly leaderboard: readonly Score[];
  readonly invitations: readonly Invitation[];
  readonly seat?: number;
  /** The step at which the user last asked for a snake. Earlier deaths on that seat are past, or were another player's. */
  readonly joinedAt: number;
  readonly refusal?: string;
}

export interface Arena extends StoreApi<ArenaState> {
  readonly timeline: Timeline;
  isLive(): boolean;
  /** Whether the user has a snake now, whatever step is on show. */
  isAlive(): boolean;
  connect(): void;
  goLive(): void;
  join(): void;
  leaveSeat(): void;
  steer(direction: Direction): void;
  /** Puts the live recording in the list of earlier ones. */
  listAsEarlier(): void;
}

export function createArena(scope: Scope, savedGames: SavedGames, mode: () => SnakeLinkFields["mode"]): Arena {
  const { clock, drafts, settings } = scope.shell;
  const store = scope.store<ArenaState>({ status: "closed", leaderboard: [], invitations: [], joinedAt: 0 });
  const { getState: get, setState: set } = store;
  const timeline = scope.timeline({ stepsPerSecond: TICKS_PER_SECOND, isLive: true });
  const send = (message: PlayerMessage): void => socket?.send(JSON.stringify(message));
  /** In the drafts, so that a reload keeps the user in the game. */
  const wantSeat = (isWanted: boolean): void => drafts.setState({ "snake.seat": isWanted ? "wanted" : undefined });
  let socket: Socket | undefined;
  let cancelTimer = (): void => {};
  let failures = 0;

  function wait(ms: number, act: () => void): void {
    cancelTimer();
    cancelTimer = clock.after(ms, act);
  }

  function hangUp(): void {
    cancelTimer();
    socket?.close();
    socket = undefined;
    listAsEarlier();
  }

  function connect(): void {
    hangUp();
    if (get().status !== "reconnecting") set({ status: "connecting" });
    dial();
  }

  function dial(): void {
    socket = scope.shell.openSocket(ARENA_PATH, onMessage, onDrop);
    wait(SILENCE_MS, onDrop);
  }

  function disconnect(): void {
    hangUp();
    wantSeat(false);
    timeline.pause();
    set({ status: "closed", seat: undefined });
  }

  function onDrop(refusal?: string): void {
    hangUp();
    const status = ["connecting", "absent"].includes(get().status) ? "absent" : "reconnecting";
    set({ status, seat: undefined, refusal });
    // Where there never was an arena, as on a static host, asking again and again would be of no use. But nobody stands
    // by a projector to ask, and an arena that this tab saw before a reload is likely to be back.
    const isAwaited = mode() === "projector" || drafts.getState()["snake.hasSeenArena"] !== undefined;
    if (status === "reconnecting" || isAwaited) wait(Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS), dial);
  }

  function onMessage(text: string): void {
    wait(SILENCE_MS, onDrop);
    const message = parseArenaMessage(text);
    if (message) scope.batch(() => receive(message));
    else onDrop();
  }

  function receive(message: ArenaMessage): void {
    const { live, shown, status } = get();
    switch (message.type) {
      case "snapshot": {
        failures = 0;
        drafts.setState({ "snake.hasSeenArena": "yes" });
        const isFollowing = status === "connecting" || status === "absent" || isLive();
        set({
          status: "open",
          leaderboard: message.leaderboard,
          invitations: message.invitations ?? [],
          refusal: undefined,
        });
        record(new Recording(message.world), isFollowing);
        if (isFollowing && drafts.getState()["snake.seat"] && get().seat === undefined) join();
        break;
      }
      case "tick":
        if (!live || faultInEvents(live.recording.latest, message.events)) {
          onDrop();
          return;
        }
        live.recording.append(message.events);
        savedGames.packAhead({ ...live, notes: {} });
        if (shown === live) timeline.grow(live.recording.length);
        if (message.leaderboard) set({ leaderboard: message.leaderboard });
        if (live.recording.length >= MAX_RECORDED) record(new Recording(live.recording.latest), isLive());
        if (get().seat !== undefined && isAlive() !== Boolean(drafts.getState()["snake.seat"])) wantSeat(isAlive());
        break;
      case "seat":
        if (message.id === null) wantSeat(false);
        set({ seat: message.id ?? undefined });
        break;
      case "refused":
        set({ refusal: message.reason });
    }
  }

  function record(recording: Recording, isFollowing: boolean): void {
    listAsEarlier();
    set({ live: { id: scope.shell.freshId(), recording }, joinedAt: 0 });
    if (isFollowing) goLive();
  }

  function listAsEarlier(): void {
    const { live } = get();
    const earlier = parseEarlier(drafts.getState()["snake.earlier"]);
    const ticks = live?.recording.length;
    if (!live || !ticks || earlier.some((each) => each.id === live.id && each.ticks === ticks)) return;
    const game = fromArena(live.recording);
    savedGames.save(game);
    const link = makeLink("snake", { ...savedGames.fields(game), plain: true, t: 0 });
    const list = [...earlier.filter(({ id }) => id !== live.id), { id: live.id, ticks, link }];
    drafts.setState({ "snake.earlier": JSON.stringify(list.slice(-MAX_EARLIER)) });
  }

  function isAlive(): boolean {
    const { live, seat } = get();
    return live !== undefined && snakeOf(live.recording.latest, seat) !== undefined;
  }

  function isLive(): boolean {
    const { step, length, isPlaying } = timeline.getState();
    return isPlaying && step === length && get().shown === get().live;
  }

  function goLive(): void {
    scope.batch(() => {
      set({ shown: get().live });
      timeline.load(get().live?.recording.length ?? 0);
      timeline.play();
    });
  }

  function join(): void {
    set({ refusal: undefined, joinedAt: get().live?.recording.length ?? 0 });
    const key = drafts.getState()["snake.key"] ?? scope.shell.freshId();
    drafts.setState({ "snake.key": key });
    send({ type: "join", name: settings.getState().name, key });
    goLive();
  }

  scope.watch(
    () => mode() !== "local",
    (isOnline) => {
      if (isOnline) connect();
      return isOnline && disconnect;
    },
  );
  // A projector has no timeline with which to go on from a pause.
  scope.watch(
    () => mode() === "projector" && get().status === "open" && !isLive(),
    (isBehind) => isBehind && goLive(),
  );

  return {
    ...store,
    timeline,
    isLive,
    isAlive,
    connect,
    goLive,
    join,
    listAsEarlier,
    leaveSeat: () => send({ type: "leave" }),
    steer(direction) {
      if (!isAlive()) return;
      if (!isLive()) goLive();
      send({ type: "turn", direction });
    },
  };
}
