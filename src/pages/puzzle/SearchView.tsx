import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import { counted, duration, figure } from "../../common/words";
import { unpack } from "../../games/puzzle/problem";
import { TRACED_NODES } from "../../games/puzzle/setup";
import { frontierAt } from "../../search/trace";
import { FaultMoment } from "../../shell/ui/Moment";
import { Figures, Fold, Logs, Row, Scroller, Section, Table } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { TreeView } from "../../shell/ui/tree/TreeView";
import { OUTCOME_WORDS } from "../../views/puzzle/setupWords";
import type { TracedSearch } from "../../workers/jobs/puzzle";
import { BoardNotes, BoardSections } from "./BoardSections";
import type { Lab } from "./lab";
import { Unsolvable } from "./moments";
import { UNSOLVABLE } from "./narration";
import { Budgets, SetupFields } from "./SetupFields";
import { FATE_WORDS, fOf, storyAt, treeAt } from "./searchStory";
import type { PuzzlePage } from "./state";
import { usePosition } from "./usePosition";

const FRONTIER_ROWS = 30;

export default function SearchView({ page }: { page: PuzzlePage }): ReactNode {
  const { play, lab } = page;
  const { puzzle, canBeSolved } = usePosition(play);
  const setup = useStore(lab, (state) => state.setup);
  const { result: search, fault } = useStore(lab.trace);
  const { step, isPlaying } = useStore(lab.timeline);
  const hasWholeFailed = useStore(lab.wholeSearch, ({ status }) => status === "failed");
  const shown = useMemo(() => {
    if (!search) return undefined;
    const frontier = frontierAt(search.trace, step, search.setup);
    const story = storyAt(search, step, frontierAt(search.trace, Math.max(0, step - 1), search.setup));
    return { frontier, story, root: treeAt(search, step, frontier) };
  }, [search, step]);

  const [title, detail] = shown?.story ?? [fault ? "The search failed" : "Searching…"];
  const steps = search?.trace.steps ?? [];
  const newBounds = steps.flatMap(({ kind }, at) => (kind === "start" && at > 0 ? [at] : []));
  const drawing = (
    <TreeView
      root={shown?.root}
      label="The search tree. The panel lists the frontier and this step's children."
      legend="g is moves made, h the estimate. A strong outline is on the frontier; dashed is dropped."
    />
  );
  return (
    <Stage
      status={canBeSolved ? { title, detail } : UNSOLVABLE}
      isQuiet={isPlaying}
      board={drawing}
      moment={
        canBeSolved ? <FaultMoment task={hasWholeFailed ? lab.wholeSearch : lab.trace} /> : <Unsolvable play={play} />
      }
      timeline={<Timeline timeline={lab.timeline} unit="Step" marks={newBounds} />}
    >
      <BoardNotes page={page} />
      <Section>
        <SetupFields setup={setup} rule={puzzle.rule} onChange={(changed) => lab.change({ setup: changed })} />
        {search && <WholeSearch task={lab.wholeSearch} isRecorded={search.trace.isComplete} />}
        <Logs lines={search?.notes[step]} />
      </Section>
      {search && shown && (
        <>
          <Section>
            <Figures
              figures={{
                Nodes: figure(steps[step].end),
                Frontier: figure(shown.frontier.length),
                ...(steps[step].bound !== undefined && { Bound: figure(steps[step].bound, 2) }),
              }}
            />
            <NodeTable
              label="Frontier, next first"
              search={search}
              step={step}
              ids={shown.frontier.slice(0, FRONTIER_ROWS)}
            />
            {shown.frontier.length > FRONTIER_ROWS && (
              <small>And {figure(shown.frontier.length - FRONTIER_ROWS)} more.</small>
            )}
          </Section>
          <Fold title="This step in words">
            <p>
              The node's board is {unpack(search.trace.nodes[steps[step].node].state, puzzle.goal.length).join(" ")}.
            </p>
            <NodeTable
              label="Children"
              search={search}
              step={step}
              showsFate
              ids={steps[step].kind === "expand" ? range(steps[step].end).slice(steps[step - 1].end) : []}
            />
          </Fold>
        </>
      )}
      <Budgets lab={lab} />
      <BoardSections play={play} />
    </Stage>
  );
}

function NodeTable({
  label,
  search,
  step,
  ids,
  showsFate,
}: {
  label: string;
  search: TracedSearch;
  step: number;
  ids: readonly number[];
  showsFate?: boolean;
}): ReactNode {
  if (ids.length === 0) return null;
  const { nodes, steps } = search.trace;
  return (
    <Scroller label={label} isShort>
      <Table columns={[label, "Move", "g", "h", "f"]}>
        {ids.map((id) => {
          const node = nodes[id];
          const name = `#${id - steps[step].root}${showsFate ? `, ${FATE_WORDS[node.fate]}` : ""}`;
          return (
            <Row
              key={id}
              cells={[
                name,
                node.g > 0 && String.fromCharCode(node.move),
                node.g,
                figure(node.h, 2),
                fOf(node, search.setup),
              ]}
            />
          );
        })}
      </Table>
    </Scroller>
  );
}

/** How the search ends, which may lie far past the recorded steps. */
function WholeSearch({ task, isRecorded }: { task: Lab["wholeSearch"]; isRecorded: boolean }): ReactNode {
  const { status, progress, result } = useStore(task);
  const [runner] = result ?? progress ?? [];
  const ending = runner?.result;
  const nodes = counted(runner?.nodes ?? 0, "node");
  const outcome = !ending
    ? `${status === "stopped" ? "Stopped at" : "So far:"} ${nodes}.`
    : `It ends ${ending.moves ? `with ${counted(ending.moves.length, "move")}` : OUTCOME_WORDS[ending.outcome]}, after ${nodes} and ${duration(runner.ms)}.`;
  return (
    <>
      <small>
        {!isRecorded &&
          `The first ${figure(TRACED_NODES)} nodes are recorded; past them the search runs on at full speed. `}
        {outcome}
      </small>
      {status === "running" && !isRecorded && (
        <button type="button" onClick={task.stop}>
          Stop
        </button>
      )}
    </>
  );
}
