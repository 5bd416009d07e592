import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { makeDocument } from "../../common/stored/document";
import { Recording } from "../../games/snake/recording";
import type { SnakeBotName } from "../../games/snake/roster";
import { faultInWorld } from "../../games/snake/schema";
import { REPLAY_FORMAT, recordingOf } from "../../games/snake/stored/replay";
import { type Snake, snakeOf } from "../../games/snake/world";
import { readFile } from "../../shell/state/files";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { speedField } from "../../shell/state/timeline";
import type { InputOf } from "../../workers/jobs/table";
import { type Arena, createArena } from "./arena";
import { arenaBotOf, builtInAt, freshGame, fromArena, type LocalGame, RIVALS } from "./game";
import { SnakeLink, type SnakeLinkFields } from "./link";
import { createLocal, type Local } from "./local";
import { isBusy, isOpening, type Opening } from "./phase";
import { createSavedGames, settingsOf } from "./savedGames";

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
  /** The built-in bot that steers a snake of the game on show. */
  botOf(snake: Snake): SnakeBotName | undefined;
  showMode(mode: ViewState["mode"]): void;
  saveAsFile(): void;
  openFile(file: File): Promise<void>;
}

export function createSnakePage(scope: Scope): SnakePage {
  const { drafts, library, notices } = scope.shell;
  const view = scope.store<ViewState>({ mode: "local", showsQuine: false });
  const isLocal = (): boolean => view.getState().mode === "local";
  const savedGames = createSavedGames(scope.shell);
  const local = createLocal(scope, savedGames);
  const arena = createArena(scope, savedGames, () => view.getState().mode);
  const plan = scope.task("snakePlan", { input: plannedBot, runsWhen: () => true });
  const chosenFile = scope.store<{ name: string; text?: string }>({ name: "" });
  const reader = scope.task("readReplay", {
    input() {
      const { text } = chosenFile.getState();
      return text === undefined ? undefined : { text };
    },
    isMove: true,
  });

  function botOf({ id, name }: Snake): SnakeBotName | undefined {
    const { seats, driver } = local.getState();
    if (!isLocal()) return arenaBotOf(name);
    return id === driver ? undefined : builtInAt(seats[id]);
  }

  function plannedBot(): InputOf<"snakePlan"> | undefined {
    const { focus } = view.getState();
    const { seed, phase, recording } = local.getState();
    const { step, speed, isPlaying } = (isLocal() ? local : arena).timeline.getState();
    if (focus === undefined || (isPlaying && speed > FASTEST_PLANNED) || (isLocal() && isBusy(phase))) return undefined;
    const world = (isLocal() ? recording : arena.getState().shown?.recording)?.worldAt(step);
    const snake = world && snakeOf(world, focus);
    const bot = snake && botOf(snake);
    return bot && { world, id: focus, bot, seed: isLocal() ? seed : 0 };
  }

  function localFields(): Fields {
    const game = local.getState();
    const { phase } = game;
    const { step, length } = local.timeline.getState();
    const speed = speedField(local.timeline);
    const kept = phase.name === "unpacking" ? phase.id : undefined;
    // While a game opens, its link is to the whole of it. Only a file that is not stored has no such link.
    if (isOpening(phase) && (kept || phase.name === "recomputing"))
      return { ...settingsOf(game), kept, ticks: phase.length, t: phase.step, speed };
    return { ...savedGames.fields(game), t: step < length && step, speed };
  }

  function gameOf(link: SnakeLinkFields, isReturn: boolean): Result<{ game: LocalGame; opening?: Opening }> {
    const { rules, seed = scope.shell.freshSeed(), players: seats = ["you", ...RIVALS], driver, kept, ticks, t } = link;
    const isPractice = link.practice || (!isReturn && (driver !== undefined || seats.includes("you")));
    const played = { seed, seats, driver, isPractice };
    if (link.game) {
      const recording = recordingOf(link.game);
      return recording.ok
        ? ok({ game: { ...played, recording: recording.value, notes: { ...link.game.notes } } })
        : fail(`in "game", ${recording.error}`);
    }
    if (kept) {
      const packed = savedGames.find(kept);
      if (!packed || faultInWorld(packed.start))
        return fail(
          "its game was too long for an address, and this browser does not have it. A long game is shared as a replay file.",
        );
      const game = { ...played, recording: new Recording(packed.start), notes: {} };
      return ok({ game, opening: { name: "unpacking", length: ticks ?? 0, step: t, packed, id: kept } });
    }
    const size = link.size ?? (scope.shell.isNarrow() ? { width: 16, height: 16 } : { width: 32, height: 20 });
    const game = freshGame({ rules, ...size }, seats, seed, library.getState());
    if (ticks && game.isScripted && link.size && link.seed !== undefined)
      return ok({ game, opening: { name: "recomputing", length: ticks, step: t } });
    if (t || ticks) return fail("it names a tick but holds no game. Was it cut off?");
    const isDriven = driver !== undefined && driver < game.seats.length;
    return ok({ game: isDriven ? { ...game, driver, isScripted: false, isPractice: link.practice } : game });
  }

  /** A long game takes seconds to play again, so the one on show is not. */
  function isOnShow({ ticks, kept, seed, rules, size, players }: SnakeLinkFields): boolean {
    if (!ticks || isBusy(local.getState().phase) || ticks !== local.getState().recording.length) return false;
    const shown = localFields();
    const wanted = { ticks, kept, seed, rules, size: `${size?.width}x${size?.height}`, players: players?.join() };
    return Object.entries(wanted).every(([key, value]) => shown[key] === value);
  }

  function openLocal(link: SnakeLinkFields, isReturn: boolean): Result<void> {
    if (isOnShow(link)) local.timeline.load(local.getState().recording.length, link.t);
    else {
      const opened = gameOf(link, isReturn);
      if (!opened.ok) return opened;
      local.load(opened.value.game, link.t, opened.value.opening);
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
    } else if (local.getState().seats.length === 0) {
      // A tab that begins online gets back the local game that it had before a reload, or else a new one.
      if (!open(drafts.getState()["snake.local"] ?? "", true).ok) open("", false);
    }
    view.setState({ mode, focus, showsQuine: !plain });
    return ok(undefined);
  }

  function shownGame(): LocalGame {
    const { shown, live, seat } = arena.getState();
    if (isLocal() || !shown) return local.getState();
    return { ...fromArena(shown.recording), driver: shown === live ? seat : undefined };
  }

  function fields(): Fields {
    const { mode, focus, showsQuine } = view.getState();
    return { ...(isLocal() ? localFields() : { mode }), focus, plain: !showsQuine };
  }

  /** While it is live an online game's link is an invitation; paused, it is the recording at that tick. */
  const sharesRecording = (): boolean => !isLocal() && !arena.isLive() && arena.getState().shown !== undefined;

  function sharedFields(): Fields {
    if (!sharesRecording()) return fields();
    return { ...fields(), mode: undefined, ...savedGames.fields(shownGame()), t: arena.timeline.getState().step };
  }

  function saveLocal(): void {
    if (!isOpening(local.getState().phase)) savedGames.save(local.getState());
  }

  function save(purpose: "address" | "sharing"): void {
    if (isLocal()) saveLocal();
    else if (purpose === "sharing" && sharesRecording()) savedGames.save(shownGame());
  }

  const refuseFile = (cause: string): void =>
    notices.notify({
      topic: "file",
      text: `${chosenFile.getState().name} cannot be opened: ${cause} The current game is kept.`,
    });
  reader.subscribe(({ result, fault }) => {
    if (!result && !fault) return;
    chosenFile.setState({ text: undefined });
    if (!result?.ok) return refuseFile(result?.error ?? fault?.message ?? "");
    const { seed, seats, driver, length, ...packed } = result.value;
    notices.dismiss("file");
    scope.undoable(() => {
      view.setState({ mode: "local", focus: undefined });
      const game = { seed, seats, driver, recording: new Recording(packed.start), notes: {}, isPractice: true };
      local.load(game, 0, { name: "unpacking", length, step: 0, packed, id: savedGames.savePacked(packed, length) });
    });
  });

  return {
    view,
    local,
    arena,
    plan,
    botOf,
    open,
    save,
    fields,
    sharedFields,
    needsFile: () => sharedFields().kept !== undefined,
    isRestless: () => isLocal() && (local.timeline.getState().isPlaying || isBusy(local.getState().phase)),
    onHide() {
      arena.listAsEarlier();
      saveLocal();
      drafts.setState({ "snake.local": isLocal() ? undefined : makeQuery(localFields()) });
    },
    showMainView() {
      const { seats, driver } = local.getState();
      // A game that was only watched is no game of the user's.
      if (driver === undefined && !seats.includes("you")) open("", false);
      else view.setState({ mode: "local" });
    },
    showMode(mode) {
      local.suspend();
      scope.undoable(() => view.setState({ mode, focus: undefined }));
    },
    saveAsFile() {
      const { seed, seats, driver, recording, notes } = shownGame();
      const replay = { seed, seats, driver, start: recording.start, ticks: recording.events, notes };
      scope.shell.download("snake-replay.json", makeDocument(REPLAY_FORMAT, replay), "application/json");
    },
    async openFile(file) {
      const text = await readFile(file);
      chosenFile.setState({ name: file.name, text: text.ok ? text.value : undefined });
      if (!text.ok) return refuseFile(text.error);
      reader.start();
    },
  };
}
