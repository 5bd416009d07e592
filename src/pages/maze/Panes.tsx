// The maze under each search, all zoomed alike, and a row that explains the colours or the cell that is pointed at.
import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import { type CSSProperties, type ReactNode, useMemo, useRef, useState } from "react";
import { range } from "../../common/range";
import type { Plan } from "../../games/mazes/edit";
import { pointOf } from "../../games/mazes/maze";
import { MAZE_ALGORITHM_NAMES, MAZE_ALGORITHMS } from "../../games/mazes/setup";
import { useShell } from "../../shell/ui/context";
import { List } from "../../shell/ui/controls";
import { IconButton } from "../../shell/ui/Icon";
import { usePalette } from "../../shell/ui/usePalette";
import { type Size, useSize } from "../../shell/ui/useSize";
import { type Zoom, ZoomButtons } from "../../shell/ui/zoom";
import { type Colours, coloursOf } from "../../views/mazes/colours";
import { MazeCanvas, type Pointed } from "../../views/mazes/MazeCanvas";
import { makePng } from "../../views/mazes/pictureFile";
import styles from "./maze.module.css";
import { describeCell, type Lane, measureOf, nameOf, progressOf } from "./narration";
import type { MazePage } from "./state";

/** About the height of a pane's caption, in CSS pixels. */
const CAPTION = 36;
const ALGORITHMS = MAZE_ALGORITHMS.map((each) => [each, MAZE_ALGORITHM_NAMES[each]] as const);

interface PanesProps {
  page: MazePage;
  plan: Plan;
  lanes: readonly Lane[];
  pans: boolean;
}

/** The number of columns that gives the largest cells. */
function columnsFor(panes: number, { width, height }: Size, { maze }: Plan): number {
  const cellWith = (columns: number): number =>
    Math.min(width / columns / maze.width, (height / Math.ceil(panes / columns) - CAPTION) / maze.height);
  return range(panes)
    .map((less) => less + 1)
    .reduce((best, columns) => (cellWith(columns) > cellWith(best) ? columns : best));
}

export function Panes({ page, plan, lanes, pans }: PanesProps): ReactNode {
  const { download } = useShell();
  const { maze, ends } = plan;
  const palette = usePalette();
  const colours = useMemo(() => coloursOf(palette), [palette]);
  const grid = useRef<HTMLDivElement>(null);
  const size = useSize(grid);
  const zoom = useRef<Zoom>(null);
  const [pointed, setPointed] = useState<Pointed & { lane: number }>();
  // A transform is in pixels, and so holds only for one layout.
  const layout = [maze.width, maze.height, lanes.length, size.width].join();
  const [view, setView] = useState({ layout, transform: zoomIdentity });
  const transform = view.layout === layout ? view.transform : zoomIdentity;
  const setTransform = (next: ZoomTransform): void => setView({ layout, transform: next });
  const isPointing = pointed && pointed.lane < lanes.length && pointed.cell < maze.cells.length;
  const readout = isPointing ? describeCell(plan, lanes[pointed.lane], pointed.cell) : undefined;

  async function save(): Promise<void> {
    const panels = lanes.map((lane) => ({
      caption: `${nameOf(lane)}: ${progressOf(lane)}`,
      scene: lane.scene,
      measure: measureOf(lane.search),
    }));
    download("maze.png", await makePng(plan, panels), "image/png");
  }

  return (
    <div className={styles.board}>
      <div
        ref={grid}
        className={styles.panes}
        style={{ "--columns": columnsFor(lanes.length, size, plan) } as CSSProperties}
      >
        {[...lanes.entries()].map(([at, lane]) => (
          <figure key={at}>
            <figcaption>
              <span className={styles.name}>
                <b>{nameOf(lane)}</b>
                {!lane.own && (
                  <List
                    label={lanes.length > 1 ? `Algorithm ${at + 1}` : "Algorithm"}
                    value={lane.search.algorithm}
                    options={ALGORITHMS}
                    onChange={(algorithm) => page.race.change(at, { algorithm })}
                  />
                )}
              </span>
              <small className={styles.progress}>{progressOf(lane)}</small>
            </figcaption>
            <MazeCanvas
              label={`A maze of ${maze.width} by ${maze.height} cells, with its start at ${pointOf(maze, ends.start)}. ${nameOf(lane)}: ${progressOf(lane)}.`}
              plan={plan}
              scene={lane.scene}
              measure={measureOf(lane.search)}
              palette={palette}
              colours={colours}
              pen={page.drawing}
              pans={pans}
              transform={transform}
              onTransform={setTransform}
              onPoint={(next) =>
                setPointed((before) =>
                  before?.cell === next?.cell && before?.lane === at ? before : next && { ...next, lane: at },
                )
              }
              zoomRef={at === 0 ? zoom : undefined}
            />
          </figure>
        ))}
      </div>
      <div className={styles.under}>
        <small>{readout ?? <Legend colours={colours} lanes={lanes} />}</small>
        <span className="unseen" aria-live="polite">
          {pointed?.by === "keys" && readout}
        </span>
        <ZoomButtons zoom={{ scaleBy: (factor) => zoom.current?.scaleBy(factor) }} />
        <IconButton icon="fit" label="Show it all" onClick={() => setTransform(zoomIdentity)} />
        <IconButton icon="download" label="Export PNG" isOnce onClick={save} />
      </div>
    </div>
  );
}

function Legend({ colours, lanes }: { colours: Colours; lanes: readonly Lane[] }): ReactNode {
  const swatch = (ramp: readonly string[]): ReactNode => (
    <i style={{ background: `linear-gradient(to right, ${ramp})` }} />
  );
  return (
    <>
      <span>{swatch(colours.ramps.waiting)} Frontier</span>
      <span>{swatch(colours.ramps.expanded)} Expanded, by cost</span>
      {lanes.some(({ search }) => measureOf(search).name === "f") && <span>Large cells show g and h above f</span>}
    </>
  );
}
