import { memo, type ReactNode } from "react";
import { useStore } from "zustand";
import { figure, sentence } from "../../common/words";
import { HEURISTICS } from "../../games/mazes/distances";
import type { Kind } from "../../games/mazes/generate";
import { LESSON_NAMES, LESSONS } from "../../games/mazes/lessons";
import { MAX_COST, OPEN } from "../../games/mazes/maze";
import {
  heuristicOf,
  MAX_WEIGHT,
  MAZE_ALGORITHM_NAMES,
  type MazeSearch,
  overestimates,
  usesHeuristic,
  usesWeight,
} from "../../games/mazes/setup";
import { MAX_OWN_CELLS } from "../../marking/mazes";
import { Action } from "../../shell/ui/Action";
import { FileButton, NumberField, Segmented, Select, Switch } from "../../shell/ui/controls";
import { byDevice } from "../../shell/ui/device";
import { IconButton } from "../../shell/ui/Icon";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { showStage } from "../../shell/ui/Stage";
import { OwnSearchSection } from "../../views/ownSearch/OwnSearchSection";
import { MAX_PAGE_SIDE, MAX_SEARCHES, MAX_SETTING, MIN_SIDE } from "./link";
import styles from "./maze.module.css";
import { lessonOf } from "./narration";
import { PasteBox } from "./PasteBox";
import type { Race } from "./race";
import type { MazePage } from "./state";

const KIND_NAMES: readonly (readonly [Kind, string])[] = [
  ["maze", "Maze"],
  ["rooms", "Rooms"],
  ["scatter", "Scatter"],
  ["empty", "Empty"],
];

/** It does not follow the timeline, so a step does not render it again. */
export const MazePanel = memo(function MazePanel({ page }: { page: MazePage }): ReactNode {
  const { drawing, race } = page;
  const source = useStore(page.source);
  const setup = useStore(race);
  const cost = useStore(drawing, (state) => state.cost);
  const { origin } = source;
  const lesson = lessonOf(source, setup);
  return (
    <>
      <Section>
        <Select
          label="Lesson"
          value={
            LESSON_NAMES.find((name) => LESSONS[name] === lesson) ??
            (origin && "kind" in origin ? "A generated maze" : "Your own")
          }
          options={LESSON_NAMES.map((name) => [name, LESSONS[name].title])}
          onChange={(name) => {
            const chosen = LESSON_NAMES.find((each) => each === name);
            if (chosen) page.showLesson(chosen);
            showStage();
          }}
        />
        {lesson && <p>{lesson.claim}</p>}
        <small>
          Drag to draw, or start on what is drawn to rub it out. Drag S and G to move them.{" "}
          {byDevice({ touch: "Pinch to zoom.", keys: "Ctrl and the wheel zoom." })}
        </small>
      </Section>
      <Section title="Searches">
        <Segmented
          label="Moves"
          value={String(setup.moves)}
          options={[
            ["4", "4 moves"],
            ["8", "8, with diagonals"],
          ]}
          onChange={(moves) => race.setState({ moves: moves === "4" ? 4 : 8 })}
        />
        {[...setup.searches.keys()].map((lane) => (
          <SearchFields key={lane} race={race} lane={lane} />
        ))}
        <Action
          isDisabled={setup.searches.length === MAX_SEARCHES}
          isOnce
          onAct={() => {
            race.add();
            showStage();
          }}
        >
          Compare with another
        </Action>
      </Section>
      <Generator page={page} seed={origin && "seed" in origin ? origin.seed : undefined} />
      <Own race={race} />
      <Section>
        <NumberField
          label="Costly ground costs"
          value={cost}
          least={OPEN + 1}
          most={MAX_COST}
          onChange={(next) => drawing.setState({ cost: next, tool: "mud" })}
        />
        <div className="split">
          <FileButton label="Open a file" onFile={(file) => page.openFile(file).then(showStage)} />
          <Action isOnce onAct={page.saveAsFile}>
            Save as text
          </Action>
        </div>
      </Section>
      <PasteBox page={page} />
    </>
  );
});

function SearchFields({ race, lane }: { race: Race; lane: number }): ReactNode {
  const { moves, searches } = race.getState();
  const search = searches[lane];
  const { algorithm, weight = 1, ties = "low-h", limit, width, backtrack = false } = search;
  const change = (settings: Partial<MazeSearch>): void => race.change(lane, settings);
  const name = MAZE_ALGORITHM_NAMES[algorithm];
  return (
    <fieldset className={`stack ${styles.search}`} aria-label={`Search ${lane + 1}`}>
      {searches.length > 1 && (
        <div className={styles.heading}>
          <b>{name}</b>
          <IconButton icon="close" label={`Remove ${name}`} isOnce onClick={() => race.remove(lane)} />
        </div>
      )}
      <div className="split">
        {usesHeuristic(algorithm) && (
          <Select
            label="Heuristic"
            value={heuristicOf({ ...search, moves })}
            options={HEURISTICS.map((each) => [each, sentence(each)])}
            onChange={(chosen) => change({ heuristic: chosen === heuristicOf({ moves }) ? undefined : chosen })}
          />
        )}
        {algorithm === "astar" && (
          <Select
            label="Ties go to"
            value={ties}
            options={[
              ["low-h", "low h"],
              ["oldest", "oldest"],
            ]}
            onChange={(chosen) => change({ ties: chosen })}
          />
        )}
        {usesWeight(algorithm) && (
          <NumberField
            label="Weight"
            value={weight}
            least={0}
            most={MAX_WEIGHT}
            allowsFractions
            onChange={(chosen) => change({ weight: chosen })}
          />
        )}
        {limit !== undefined && (
          <NumberField
            label="Depth limit"
            value={limit}
            least={0}
            most={MAX_SETTING}
            onChange={(chosen) => change({ limit: chosen })}
          />
        )}
        {width !== undefined && (
          <NumberField
            label="Beam width"
            value={width}
            least={1}
            most={MAX_SETTING}
            onChange={(chosen) => change({ width: chosen })}
          />
        )}
      </div>
      {algorithm === "hill" && (
        <Switch label="Backtrack" isOn={backtrack} onChange={(isOn) => change({ backtrack: isOn })} />
      )}
      {overestimates({ ...search, moves }) && (
        <small>With diagonals it overestimates, so the path may not be the cheapest.</small>
      )}
    </fieldset>
  );
}

function Own({ race: { own, tasks } }: { race: Race }): ReactNode {
  const builtIn = useStore(tasks[0], ({ result }) => result);
  return (
    <OwnSearchSection
      own={own}
      builtIn={builtIn && { result: builtIn.cost, expanded: builtIn.expanded, generated: builtIn.generated }}
      obstacle={own.fits() ? undefined : `Your code runs on mazes of up to ${figure(MAX_OWN_CELLS)} cells.`}
      note="A state is a cell, such as “3,4”, and its estimate is the first search's heuristic, without a weight."
    />
  );
}

function Generator({ page, seed }: { page: MazePage; seed?: number }): ReactNode {
  const { kind, width, height } = page.recipe();
  const sameSeed = seed === undefined ? {} : { seed };
  const side = { least: MIN_SIDE, most: MAX_PAGE_SIDE };
  return (
    <Section title="Generate">
      <div className={styles.kinds}>
        {KIND_NAMES.map(([each, name]) => (
          <Action
            key={each}
            hotkey={each === kind ? "n" : undefined}
            isOnce
            needsFields
            onAct={() => {
              page.generate({ kind: each });
              showStage();
            }}
          >
            {name}
          </Action>
        ))}
      </div>
      <div className="split">
        <NumberField
          label="Width"
          value={width}
          {...side}
          onChange={(next) => page.generate({ ...sameSeed, width: next })}
        />
        <NumberField
          label="Height"
          value={height}
          {...side}
          onChange={(next) => page.generate({ ...sameSeed, height: next })}
        />
        {seed !== undefined && <SeedField value={seed} onChange={(next) => page.generate({ seed: next })} />}
      </div>
    </Section>
  );
}
