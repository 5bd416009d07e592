import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import { counted, duration, figure } from "../../common/words";
import { unpack } from "../../games/puzzle/problem";
import type { Rule } from "../../games/puzzle/rules";
import { TRACED_NODES } from "../../games/puzzle/setup";
import { frontierAt } from "../../search/trace";
import { useNames } from "../../shell/ui/context";
import { Figures, Fold, Logs, Section } from "../../shell/ui/panel";
import { TreeView } from "../../shell/ui/tree/TreeView";
import { OwnSearchSection } from "../../views/ownSearch/OwnSearchSection";
import { heuristicName, OUTCOME_WORDS, setupName } from "../../views/puzzle/setupWords";
import { FrontierTable, NodeTable } from "../../views/stepping/Frontier";
import { SteppingView } from "../../views/stepping/SteppingView";
import type { TracedSearch } from "../../workers/jobs/puzzle";
import { BoardNotes, BoardSections } from "./BoardSections";
import type { Lab } from "./lab";
import { Unsolvable } from "./moments";
import { UNSOLVABLE } from "./narration";
import { Budgets, SetupFields } from "./SetupFields";
import { describeStep, fOf, treeAt } from "./searchStory";
import type { PuzzlePage } from "./state";
import { usePosition } from "./usePosition";

const COLUMNS = ["Move", "g", "h", "f"];

export default function SearchView({ page }: { page: PuzzlePage }): ReactNode {
  const { play, lab } = page;
  const { puzzle, canBeSolved } = usePosition(play);
  const setup = useStore(lab, (state) => state.setup);
  const names = useNames();
  const search = useStore(lab.trace, ({ result }) => result);
  const { step } = useStore(lab.timeline);
  const hasWholeFailed = useStore(lab.wholeSearch, ({ status }) => status === "failed");
  const shown = useMemo(() => {
    if (!search) return undefined;
    const frontier = frontierAt(search.trace, step, search.setup);
    return { frontier, status: describeStep(search, step), root: treeAt(search, step, frontier) };
  }, [search, step]);

  return (
    <SteppingView
      task={hasWholeFailed ? lab.wholeSearch : lab.trace}
      timeline={lab.timeline}
      marks={search?.trace.steps.flatMap(({ kind }, at) => (kind === "start" && at > 0 ? [at] : []))}
      status={canBeSolved ? shown?.status : UNSOLVABLE}
      conventions={`${setupName(setup, puzzle.rule, names)}, under the ${puzzle.rule} rule.`}
      drawing={
        <TreeView
          root={shown?.root}
          label="The search tree. The panel lists the frontier and this step's children."
          legend="g is moves made, h the estimate. A strong outline is on the frontier; dashed is dropped."
        />
      }
      moment={!canBeSolved && <Unsolvable play={play} />}
    >
      <BoardNotes page={page} />
      <Section>
        <SetupFields setup={setup} rule={puzzle.rule} onChange={(changed) => lab.change({ setup: changed })} />
        {search && <WholeSearch task={lab.wholeSearch} isRecorded={search.trace.isComplete} />}
        <Logs lines={search?.notes[step]} />
      </Section>
      {canBeSolved && <OwnSearch lab={lab} rule={puzzle.rule} />}
      {search && shown && <StepSections search={search} step={step} frontier={shown.frontier} />}
      <Budgets lab={lab} />
      <BoardSections play={play} />
    </SteppingView>
  );
}

function OwnSearch({ lab, rule }: { lab: Lab; rule: Rule }): ReactNode {
  const { algorithm, heuristic, weight } = useStore(lab, (state) => state.setup);
  const ending = useStore(lab.wholeSearch, ({ result }) => result?.[0].result);
  const differs = heuristic !== lab.ownHeuristic() || weight !== 1;
  const estimates = `, and its estimate is “${heuristicName(lab.ownHeuristic(), rule)}”${differs ? ", unlike the built-in search's" : ""}`;
  return (
    <OwnSearchSection
      own={lab.own}
      builtIn={ending && { result: ending.moves?.length, expanded: ending.expanded, generated: ending.nodes }}
      note={`A state is a board's tiles with spaces between them${algorithm === "astar" ? estimates : ""}.`}
    />
  );
}

function StepSections({
  search,
  step,
  frontier,
}: {
  search: TracedSearch;
  step: number;
  frontier: number[];
}): ReactNode {
  const { nodes, steps } = search.trace;
  const { kind, node: current, root, end, bound } = steps[step];
  const children = kind === "expand" ? range(end).slice(steps[step - 1].end) : [];
  const counts = { Nodes: figure(end), Frontier: figure(frontier.length) };

  function cellsOf(id: number, name = `#${id - root}`): ReactNode[] {
    const { g, h, move } = nodes[id];
    return [name, g > 0 && String.fromCharCode(move), g, figure(h, 2), fOf(nodes[id], search.setup)];
  }

  return (
    <>
      <Section>
        <Figures figures={bound === undefined ? counts : { ...counts, Bound: figure(bound, 2) }} />
        <FrontierTable columns={COLUMNS} nodes={frontier} cellsOf={cellsOf} />
      </Section>
      <Fold title="This step in words">
        <p>The node's board is {unpack(nodes[current].state, search.board.length).join(" ")}.</p>
        <NodeTable
          title="Children"
          columns={COLUMNS}
          nodes={children}
          cellsOf={(id) => cellsOf(id, `#${id - root}, ${nodes[id].fate.replace("-", " ")}`)}
        />
      </Fold>
    </>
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
