import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { figure } from "../../common/words";
import { withEnds } from "../../games/mazes/edit";
import type { Recipe } from "../../games/mazes/generate";
import { LESSONS, type LessonName } from "../../games/mazes/lessons";
import { parseMaze } from "../../games/mazes/reader/maze";
import type { Moves } from "../../games/mazes/setup";
import { makeMaze } from "../../games/mazes/writer";
import { readTypedFile } from "../../shell/state/files";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { speedField } from "../../shell/state/timeline";
import { createDrawing, type Drawing } from "./drawing";
import { MAX_PAGE_SIDE, MazeLink, makeSearch } from "./link";
import { createRace, END, type Race, type RaceSetup, SPEEDS, STEPS_PER_SECOND, stepOf, tidied } from "./race";
import { fieldsOfSource, type Source, sourceOfLesson, sourceOfLink, sourceOfRecipe } from "./source";

/** Room for the largest maze with a comma and a space after each cell. */
const MAX_FILE_BYTES = 4 * 2 ** 20;
/** A new maze gets a speed at which a visit to every cell plays in about this long. */
const SECONDS_TO_PLAY = 30;

export interface MazePage extends Page {
  readonly source: StoreApi<Source>;
  readonly drawing: Drawing;
  readonly race: Race;
  showLesson(lesson: LessonName): void;
  /** What is not given is as in the last generated maze, but for the seed, which is fresh. */
  generate(recipe?: Partial<Recipe>): void;
  /** That of the maze on show, or else of the next one. */
  recipe(): Omit<Recipe, "seed">;
  /** Says how the text was read. One with a fault changes nothing. */
  openText(text: string): Result<void>;
  openFile(file: File): Promise<void>;
  saveAsFile(): void;
}

export function createMazePage(scope: Scope): MazePage {
  const { notices, download, freshSeed, isNarrow } = scope.shell;
  const source = scope.store(sourceOfLesson("first"));
  const drawing = createDrawing(scope, source);
  const isDrawing = (): boolean => drawing.getState().stroke !== undefined;
  const race = createRace(scope, source, isDrawing);
  const { timeline } = race;
  let lastRecipe: Omit<Recipe, "seed"> = {
    kind: "maze",
    ...(isNarrow() ? { width: 21, height: 25 } : { width: 41, height: 25 }),
  };

  function restart({ moves, searches }: RaceSetup, step: number, speed: number): void {
    race.setState({ moves, searches: searches.map(tidied) });
    for (const task of race.tasks) task.dropLatest();
    timeline.expect(step);
    timeline.setState({ speed });
  }

  function open(query: string): Result<void> {
    const link = parseLink(MazeLink, query);
    if (!link.ok) return link;
    const next = sourceOfLink(link.value);
    if (!next.ok) return next;
    const { lesson = "first", moves, searches = LESSONS[lesson].searches, t = END, speed } = link.value;
    if (makeQuery(fieldsOfSource(next.value)) !== makeQuery(fieldsOfSource(source.getState()))) {
      source.setState(next.value, true);
      drawing.setState({ earlier: [], stroke: undefined });
    }
    race.own.setState({ choice: link.value.own });
    restart({ moves: moves ? (Number(moves) as Moves) : LESSONS[lesson].moves, searches }, t, speed);
    return ok(undefined);
  }

  function fields(): Fields {
    const { moves, searches } = race.getState();
    const step = stepOf(timeline.getState());
    return {
      moves,
      searches: searches.map(makeSearch).join(),
      own: race.own.field(),
      t: step !== END && step,
      speed: speedField(timeline),
      ...fieldsOfSource(source.getState()),
    };
  }

  function replace(next: Source, setup: Partial<RaceSetup> = {}): void {
    const speed = SPEEDS.find(
      (each) => each >= 1 && each * STEPS_PER_SECOND * SECONDS_TO_PLAY >= next.maze.cells.length,
    );
    scope.undoable(() => {
      drawing.replace(next);
      restart({ ...race.getState(), ...setup }, END, speed ?? SPEEDS[SPEEDS.length - 1]);
    });
  }

  function recipe(): Omit<Recipe, "seed"> {
    const { origin } = source.getState();
    if (origin && "kind" in origin) lastRecipe = origin;
    return lastRecipe;
  }

  function openText(text: string): Result<void> {
    const read = parseMaze(text);
    if (!read.ok) return read;
    const { maze, moves, summary, start, goals } = read.value;
    if (Math.max(maze.width, maze.height) > MAX_PAGE_SIDE)
      return fail(
        `the page draws up to ${figure(MAX_PAGE_SIDE)} cells a side. The command "plyground maze" takes more.`,
      );
    const plan = withEnds(maze, { start, goals });
    if (!plan) return fail("the maze has no room for a start and a goal.");
    replace(plan, { moves });
    const advice = start === undefined || !goals ? " It does not mark both ends, so drag them into place." : "";
    notices.notify({ topic: "file", text: summary + advice });
    return ok(undefined);
  }

  return {
    source,
    drawing,
    race,
    open,
    fields,
    recipe,
    isRestless: isDrawing,
    showLesson: (lesson) => replace(sourceOfLesson(lesson), LESSONS[lesson]),
    generate: (given) => replace(sourceOfRecipe({ ...recipe(), seed: freshSeed(), ...given })),
    openText,
    async openFile(file) {
      const text = await readTypedFile(file, MAX_FILE_BYTES);
      const opened = text.ok ? openText(text.value) : text;
      if (!opened.ok) notices.notify({ topic: "file", text: `${file.name} cannot be opened: ${opened.error}` });
    },
    saveAsFile: () => download("maze.txt", makeMaze(source.getState().maze, source.getState().ends)),
  };
}
