// Snake games as links and as files.

import { makeDocument, parseDocument } from "../../bots/files/document";
import { REPLAY_FORMAT, recordingOf, type Seat } from "../../bots/files/replay";
import { range } from "../../games/range";
import { fail, ok, type Result } from "../../games/result";
import type { Recording } from "../../games/snake/recording";
import { TERMINAL_FIELD } from "../../games/snake/world";
import type { LinkedPage } from "../../shell/state/address";
import { download, readFile } from "../../shell/state/files";
import { parseLink } from "../../shell/state/formats/link";
import { SnakeLink } from "../../shell/state/formats/links";
import { pack } from "../../shell/state/formats/packed";
import { dismiss, notify } from "../../shell/state/notices";
import { freshSeed } from "../../shell/state/seed";
import { speedField } from "../../shell/state/timeline";
import { arenaTimeline, useArena } from "./arena";
import { type LocalGame, loadGame, newGame, snakeTimeline, useSnake } from "./snake";
import { arenaBotOf, useSnakeView } from "./snakeView";

export const SIZES = [
  { width: 16, height: 16 },
  { width: 32, height: 20 },
  { width: 48, height: 28 },
  { width: TERMINAL_FIELD.width, height: TERMINAL_FIELD.height },
] as const;

const DEFAULT_SEATS: readonly Seat[] = ["you", "astar", "greedy", "random"];

/** An online recording as a local game. The arena's seed is secret, so playing on draws other food. */
export function asLocalGame(recording: Recording): LocalGame {
  const players = [...recording.start.snakes, ...recording.events.flatMap(({ joins = [] }) => joins)];
  const seats = range(players.reduce((most, { id }) => Math.max(most, id + 1), 1)).map(
    (id): Seat => arenaBotOf(players.findLast((player) => player.id === id)?.name ?? "") ?? "none",
  );
  return { seed: 0, seats, recording, notes: {} };
}

function shownGame(): LocalGame {
  const online = useSnakeView.getState().mode === "online" && useArena.getState().recording;
  return online ? asLocalGame(online) : useSnake.getState();
}

export function saveReplay({ seed, seats, recording, notes }: LocalGame = shownGame()): void {
  const replay = { seed, seats, start: recording.start, ticks: recording.events, notes };
  download("snake-replay.json", makeDocument(REPLAY_FORMAT, replay), "application/json");
}

export async function openReplay(file: File): Promise<void> {
  const text = await readFile(file);
  const replay = text.ok ? parseDocument(REPLAY_FORMAT, text.value) : text;
  const recording = replay.ok ? recordingOf(replay.value) : replay;
  if (!recording.ok)
    notify({ topic: "file", text: `${file.name} cannot be opened: ${recording.error} The current game is kept.` });
  if (!replay.ok || !recording.ok) return;
  dismiss("file");
  const { seed, seats, notes } = replay.value;
  loadGame({ seed, seats, notes, recording: recording.value }, 0);
  useSnakeView.setState({ mode: "local", focus: undefined });
}

function open(query: string): Result<void> {
  const parsed = parseLink(SnakeLink, query);
  if (!parsed.ok) return parsed;
  const { mode, rules, seed = freshSeed(), players = DEFAULT_SEATS, driver, game, ...link } = parsed.value;
  if (game) {
    const recording = recordingOf(game);
    if (!recording.ok) return fail(`in "game", ${recording.error}`);
    loadGame({ seed, seats: players, driver, recording: recording.value, notes: game.notes }, link.t);
  } else if (link.t) {
    return fail("it names a tick but holds no game. Was it cut off?");
  } else if (mode === "local" || useSnake.getState().games === 0) {
    newGame({ rules, ...(link.size ?? SIZES[innerWidth < 640 ? 0 : 1]) }, players, seed);
  }
  useSnakeView.setState({ mode, focus: link.focus, showsGround: !link.plain });
  snakeTimeline.setState({ speed: link.speed });
  if (link.run) snakeTimeline.play();
  return ok(undefined);
}

export const snakePage: LinkedPage = {
  route: "snake",
  stores: [useSnake, useSnakeView, snakeTimeline, arenaTimeline],
  open,
  fields() {
    const { mode, focus, showsGround } = useSnakeView.getState();
    // While it is live an online game's link is an invitation; paused, it is the recording at that tick.
    if (mode === "online" && (arenaTimeline.getState().isPlaying || !useArena.getState().recording))
      return { mode, plain: !showsGround };
    const { seed, seats, recording, notes, driver } = shownGame();
    const { start, events: ticks } = recording;
    const timeline = mode === "online" ? arenaTimeline : snakeTimeline;
    return {
      rules: start.rules,
      size: `${start.width}x${start.height}`,
      seed,
      players: seats.join(),
      driver: !seats.includes("you") && driver,
      focus,
      plain: !showsGround,
      speed: speedField(timeline),
      ...(ticks.length > 0 && { t: timeline.getState().step, game: pack({ start, ticks, notes }) }),
    };
  },
  scene: () => `${useSnake.getState().games} ${useSnakeView.getState().mode}`,
  isRestless: () =>
    useSnakeView.getState().mode === "online"
      ? !arenaTimeline.getState().isPlaying
      : snakeTimeline.getState().isPlaying,
  leave: () => snakeTimeline.pause(),
};
