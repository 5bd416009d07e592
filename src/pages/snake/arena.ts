// The online snake game: a WebSocket to the arena, and a recording of what it sends.
import { create } from "zustand";
import { Recording } from "../../games/snake/recording";
import { faultInEvents } from "../../games/snake/schema";
import { type Direction, TICKS_PER_SECOND } from "../../games/snake/world";
import type { Score } from "../../sessions/snake/arena";
import { ARENA_PATH, type ArenaMessage, type PlayerMessage, parseArenaMessage } from "../../sessions/snake/messages";
import { useSettings } from "../../shell/state/settings";
import { createTimeline } from "../../shell/state/timeline";

/** An hour. At that, the older half is let go. */
const MAX_RECORDED = 36_000;
/** The arena speaks ten times a second, so this much silence is a dropped connection. */
const SILENCE_MS = 4000;
const LONGEST_WAIT_MS = 8000;

interface ArenaState {
  readonly status: "closed" | "connecting" | "open" | "reconnecting" | "absent";
  /** Grows in place; `arenaTimeline` tells when. */
  readonly recording?: Recording;
  /** What was recorded before the connection last dropped. */
  readonly earlier?: Recording;
  readonly leaderboard: readonly Score[];
  readonly seat?: number;
  /** The step at which the user last asked for a snake. Earlier deaths on that seat are past, or were another player's. */
  readonly joinedAt: number;
  readonly refusal?: string;
}

export const useArena = create<ArenaState>(() => ({ status: "closed", leaderboard: [], joinedAt: 0 }));
export const arenaTimeline = createTimeline({ stepsPerSecond: TICKS_PER_SECOND, isLive: true });

const { getState: get, setState: set } = useArena;
let socket: WebSocket | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let wantsSeat = false;

function send(message: PlayerMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function hangUp(): void {
  clearTimeout(timer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

export function connect(): void {
  hangUp();
  if (get().status !== "reconnecting") set({ status: "connecting" });
  socket = new WebSocket(new URL(ARENA_PATH, location.href).href.replace(/^http/, "ws"));
  socket.onclose = onDrop;
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(onDrop, SILENCE_MS);
    const message = parseArenaMessage(String(data));
    if (message) receive(message);
    else onDrop();
  };
  timer = setTimeout(onDrop, SILENCE_MS);
}

export function disconnect(): void {
  hangUp();
  wantsSeat = false;
  arenaTimeline.pause();
  set({ status: "closed", seat: undefined });
}

function onDrop(): void {
  hangUp();
  // Where there never was an arena, as on a static host, asking again and again would be of no use.
  const status = get().status === "connecting" ? "absent" : "reconnecting";
  set({ status, seat: undefined });
  if (status === "reconnecting") timer = setTimeout(connect, Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS));
}

function record(recording: Recording): void {
  arenaTimeline.load(0);
  set({ recording, joinedAt: 0 });
  goLive();
}

function receive(message: ArenaMessage): void {
  const { recording, earlier } = get();
  switch (message.type) {
    case "snapshot":
      failures = 0;
      set({ status: "open", leaderboard: message.leaderboard, earlier: recording?.length ? recording : earlier });
      record(new Recording(message.world));
      if (wantsSeat && get().seat === undefined) join();
      break;
    case "tick":
      if (!recording || faultInEvents(recording.latest, message.events)) {
        onDrop();
        return;
      }
      recording.append(message.events);
      arenaTimeline.grow(recording.length);
      if (message.leaderboard) set({ leaderboard: message.leaderboard });
      if (recording.length >= MAX_RECORDED) forgetOlderHalf(recording);
      break;
    case "seat":
      wantsSeat = message.id !== null;
      set({ seat: message.id ?? undefined });
      break;
    case "refused":
      set({ refusal: message.reason });
  }
}

function forgetOlderHalf(recording: Recording): void {
  const { step, isPlaying } = arenaTimeline.getState();
  const half = MAX_RECORDED / 2;
  record(new Recording(recording.worldAt(half), recording.events.slice(half)));
  arenaTimeline.seek(step - half);
  if (isPlaying) arenaTimeline.play();
}

export function goLive(): void {
  arenaTimeline.load(get().recording?.length ?? 0);
  arenaTimeline.play();
}

export function join(): void {
  set({ refusal: undefined, joinedAt: get().recording?.length ?? 0 });
  send({ type: "join", name: useSettings.getState().name });
  goLive();
}

export function leaveSeat(): void {
  send({ type: "leave" });
}

export function steerOnline(direction: Direction): void {
  send({ type: "turn", direction });
}
