import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { makeDocument } from "../../common/stored/document";
import { Recording } from "../../games/snake/recording";
import { faultInWorld } from "../../games/snake/schema";
import { REPLAY_FORMAT, recordingOf } from "../../games/snake/stored/replay";
import { snakeOf } from "../../games/snake/world";
import { readFile } from "../../shell/state/files";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { speedField } from "../../shell/state/timeline";
import type { InputOf } from "../../workers/jobs/table";
import { type Arena, createArena } from "./arena";
import type { Rush } from "./engine";
import { arenaBotOf, builtInAt, freshGame, fromArena, type Game, RIVALS } from "./game";
import { createKeeper, settingsOf } from "./keeper";
import { SnakeLink, type SnakeLinkFields } from "./link";
import { createLocal, type Local } from "./local";

/** Faster than this, nobody could read a plan. */
const FASTEST_PLANNED = 16;

export interface ViewState {
  readonly mode: SnakeLinkFields["mode"];
  /** The snake whose plan is drawn. */
  readonly focus?: number;
  readonly showsQuine: boolean;
}

export interface SnakePage extends Page {
  readonly view: StoreApi<ViewState>;
  readonly local: Local;
  readonly arena: Arena;
  readonly plan: Task<"snakePlan">;
  showMode(mode: ViewState["mode"]): void;
  saveAsFile(): void;
  openFile(file: File): Promise<void>;
}

export function createSnakePage(scope: Scope): SnakePage {
  const { drafts, library, notices } = scope.shell;
  const view = scope.store<ViewState>({ mode: "local", showsQuine: false });
  const isLocal = (): boolean => view.getState().mode === "local";
  const keeper = createKeeper(scope.shell);
  const local = createLocal(scope, keeper);
  const arena = createArena(scope, keeper, () => !isLocal());
  const plan = scope.task("snakePlan", { input: plannedBot, runsWhen: () => true });
  const opening = scope.store<{ name: string; text?: string }>({ name: "" });
  const reader = scope.task("readReplay", {
    input() {
      const { text } = opening.getState();
      return text === undefined ? undefined : { text };
    },
    isMove: true,
  });

  function plannedBot(): InputOf<"snakePlan"> | undefined {
    const { focus } = view.getState();
    const { seed, seats, driver, rush } = local.getState();
    const { step, speed, isPlaying } = (isLocal() ? local : arena).timeline.getState();
    const recording = isLocal() ? !rush && local.getState().recording : arena.getState().shown?.recording;
    const world =
      recording && focus !== undefined && !(isPlaying && speed > FASTEST_PLANNED) && recording.worldAt(step);
    const snake = world && snakeOf(world, focus);
    const bot = snake && (isLocal() ? snake.id !== driver && builtInAt(seats[snake.id]) : arenaBotOf(snake.name));
    return world && snake && bot ? { world, id: snake.id, bot, seed: isLocal() ? seed : 0 } : undefined;
  }

  function localFields(): Fields {
    const game = local.getState();
    const { rush } = game;
    const { step, length } = local.timeline.getState();
    const speed = speedField(local.timeline);
    // A file that is still being read has no link of its own yet.
    if (rush && !rush.isSkip && (rush.packed?.id || !rush.packed))
      return { ...settingsOf(game), kept: rush.packed?.id, ticks: rush.length, t: rush.step, speed };
    return { ...keeper.fields(game), t: step < length && step, speed };
  }

  function gameOf(link: SnakeLinkFields, isReturn: boolean): Result<{ game: Game; rush?: Rush }> {
    const { rules, seed = scope.shell.freshSeed(), players: seats = ["you", ...RIVALS], driver, kept, ticks, t } = link;
    const played = {
      seed,
      seats,
      driver,
      isPractice: link.practice || (!isReturn && (driver !== undefined || seats.includes("you"))),
    };
    if (link.game) {
      const recording = recordingOf(link.game);
      return recording.ok
        ? ok({ game: { ...played, recording: recording.value, notes: { ...link.game.notes } } })
        : fail(`in "game", ${recording.error}`);
    }
    if (kept) {
      const packed = keeper.find(kept);
      if (!packed || faultInWorld(packed.start))
        return fail(
          "its game was too long for an address, and this browser does not have it. A long game is shared as a replay file.",
        );
      const game = { ...played, recording: new Recording(packed.start), notes: {} };
      return ok({ game, rush: { length: ticks ?? 0, step: t, packed: { ...packed, id: kept } } });
    }
    const size = link.size ?? (scope.shell.isNarrow() ? { width: 16, height: 16 } : { width: 32, height: 20 });
    const game = freshGame({ rules, ...size }, seats, seed, library.getState());
    if (ticks && game.isScripted && link.size && link.seed !== undefined)
      return ok({ game, rush: { length: ticks, step: t } });
    if (t || ticks) return fail("it names a tick but holds no game. Was it cut off?");
    return ok({
      game:
        driver !== undefined && driver < game.seats.length
          ? { ...game, driver, isScripted: false, isPractice: link.practice }
          : game,
    });
  }

  /** A long game takes seconds to play again, so the one on show is not. */
  function isOnShow({ ticks, kept, seed, rules, size, players }: SnakeLinkFields): boolean {
    if (!ticks || local.getState().rush || ticks !== local.getState().recording.length) return false;
    const shown = localFields();
    const wanted = { ticks, kept, seed, rules, size: `${size?.width}x${size?.height}`, players: players?.join() };
    return Object.entries(wanted).every(([key, value]) => shown[key] === value);
  }

  function openLocal(link: SnakeLinkFields, isReturn: boolean): Result<void> {
    if (isOnShow(link)) local.timeline.load(local.getState().recording.length, link.t);
    else {
      const opened = gameOf(link, isReturn);
      if (!opened.ok) return opened;
      local.load(opened.value.game, link.t, opened.value.rush);
    }
    local.timeline.setState({ speed: link.speed });
    if (link.run) local.timeline.play();
    return ok(undefined);
  }

  const firstVisit = (): string => (scope.shell.isNarrow() ? "plain=1&speed=0.75" : "plain=1");

  function open(query: string, isReturn: boolean): Result<void> {
    const link = parseLink(SnakeLink, query || firstVisit());
    if (!link.ok) return link;
    const { mode, focus, plain, game } = link.value;
    if (mode === "local" || game) {
      const opened = openLocal(link.value, isReturn);
      if (!opened.ok) return opened;
    } else if (local.getState().seats.length > 0) local.halt();
    else if (!open(drafts.getState()["snake.local"] ?? "", true).ok) open("", false);
    view.setState({ mode, focus, showsQuine: !plain });
    return ok(undefined);
  }

  function shownGame(): Game {
    const { shown } = arena.getState();
    return !isLocal() && shown ? fromArena(shown.recording) : local.getState();
  }

  function fields(): Fields {
    const { mode, focus, showsQuine } = view.getState();
    return { ...(isLocal() ? localFields() : { mode }), focus, plain: !showsQuine };
  }

  /** While it is live an online game's link is an invitation; paused, it is the recording at that tick. */
  function sharedFields(): Fields {
    if (isLocal() || arena.isLive() || !arena.getState().shown) return fields();
    return { ...fields(), mode: undefined, ...keeper.fields(shownGame()), t: arena.timeline.getState().step };
  }

  const refuseFile = (cause: string): void =>
    notices.notify({
      topic: "file",
      text: `${opening.getState().name} cannot be opened: ${cause} The current game is kept.`,
    });
  reader.subscribe(({ result, fault }) => {
    if (!result && !fault) return;
    opening.setState({ text: undefined });
    if (!result?.ok) return refuseFile(result?.error ?? fault?.message ?? "");
    const { seed, seats, length, ...packed } = result.value;
    notices.dismiss("file");
    scope.undoable(() => {
      view.setState({ mode: "local", focus: undefined });
      local.load({ seed, seats, recording: new Recording(packed.start), notes: {}, isPractice: true }, 0, {
        length,
        step: 0,
        packed,
      });
    });
  });

  return {
    view,
    local,
    arena,
    plan,
    open,
    fields,
    sharedFields,
    needsFile: () => sharedFields().kept !== undefined,
    isRestless: () => isLocal() && (local.timeline.getState().isPlaying || local.getState().rush !== undefined),
    onHide() {
      arena.shelve();
      drafts.setState({ "snake.local": isLocal() ? undefined : makeQuery(localFields()) });
    },
    showMode(mode) {
      local.halt();
      scope.undoable(() => view.setState({ mode, focus: undefined }));
    },
    saveAsFile() {
      const { seed, seats, recording, notes } = shownGame();
      const replay = { seed, seats, start: recording.start, ticks: recording.events, notes };
      scope.shell.download("snake-replay.json", makeDocument(REPLAY_FORMAT, replay), "application/json");
    },
    async openFile(file) {
      const text = await readFile(file);
      opening.setState({ name: file.name, text: text.ok ? text.value : undefined });
      if (!text.ok) return refuseFile(text.error);
      reader.start();
    },
  };
}
