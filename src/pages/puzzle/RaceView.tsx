import type { ReactNode } from "react";
import { makeCsv } from "../../games/csv";
import type { Rule } from "../../games/puzzle/rules";
import { download } from "../../shell/state/files";
import { Chart, type Line } from "../../shell/ui/Chart";
import { IconButton } from "../../shell/ui/Icon";
import { Workbench } from "../../shell/ui/Page";
import { Section, Status, TaskFault } from "../../shell/ui/panel";
import { bytes, duration } from "../../shell/ui/words";
import { RaceTable } from "../../views/puzzle/RaceTable";
import { OUTCOME_WORDS, setupName, shortness } from "../../views/puzzle/setupWords";
import { Tiles } from "../../views/puzzle/Tiles";
import type { Runner } from "../../workers/jobs/puzzle";
import { BoardNotes, BoardSections } from "./BoardSections";
import { changeLab, raceTask, startRace, useLab } from "./lab";
import styles from "./puzzle.module.css";
import { Budgets, SetupFields } from "./SetupFields";
import { usePosition } from "./usePosition";

const TITLES = {
  idle: "Ready to race",
  running: "Racing…",
  done: "The race is over",
  stopped: "Stopped",
  failed: "The race failed",
};
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;
const finelyTimed = (ms: number): string => (ms < 0.1 ? `${ms * 1000} µs` : duration(ms));

function exportCsv(runners: readonly Runner[], rule: Rule): void {
  const rows = runners.map((runner) => {
    const { setup, result, nodes, bytes: peak, ms } = runner;
    const outcome = result ? OUTCOME_WORDS[result.outcome] : "stopped";
    return [
      setupName(setup, rule),
      outcome,
      result?.moves?.length ?? "",
      shortness(runner, runners, rule),
      nodes,
      peak,
      Math.round(ms * 10) / 10,
    ];
  });
  // The byte order mark tells spreadsheets that this is UTF-8.
  download(
    "race.csv",
    `\ufeff${makeCsv([["setup", "outcome", "length", "shortest", "nodes", "peak_bytes", "ms"], ...rows])}`,
    "text/csv",
  );
}

export function RaceView(): ReactNode {
  const { puzzle, board, canBeSolved } = usePosition();
  const rivals = useLab((lab) => lab.rivals);
  const { status, progress, result } = raceTask();
  const runners =
    result ??
    progress ??
    rivals.map((setup): Runner => ({ setup, ms: 0, nodes: 0, bytes: 0, samples: { ms: [], nodes: [], bytes: [] } }));
  const hasData = runners.some(({ nodes }) => nodes > 0);
  const linesOf = (measure: "nodes" | "bytes"): Line[] =>
    runners.map(({ setup, samples }) => ({
      label: setupName(setup, puzzle.rule),
      x: samples.ms,
      y: samples[measure].map((value) => Math.max(1, value)),
    }));

  const stage = (
    <div className={`card ${styles.field}`}>
      <div role="img" aria-label={`The board: ${board.join(" ")}`}>
        <Tiles board={board} goal={puzzle.goal} />
      </div>
      <RaceTable
        runners={runners}
        rule={puzzle.rule}
        unfinished={status === "running" ? "…" : status === "stopped" ? "stopped" : "–"}
      />
    </div>
  );
  const charts = hasData && (
    <div className={`card ${styles.charts}`}>
      <Chart
        title="Nodes generated over time"
        lines={linesOf("nodes")}
        isLogarithmic
        formatX={finelyTimed}
        formatY={compact}
      />
      <Chart title="Memory over time" lines={linesOf("bytes")} isLogarithmic formatX={finelyTimed} formatY={bytes} />
    </div>
  );
  return (
    <Workbench stage={stage} details={charts}>
      <Section>
        <Status title={canBeSolved ? TITLES[status] : "This board is unsolvable"}>
          Each set-up gets the same board, the same budgets and an equal share of time.
        </Status>
        <TaskFault task={raceTask} />
        <BoardNotes />
        <div className="split">
          <button
            type="button"
            className="primary"
            disabled={!canBeSolved}
            onClick={status === "running" ? raceTask.stop : startRace}
          >
            {status === "running" ? "Stop" : "Start race"}
          </button>
          <button
            type="button"
            disabled={!hasData || status === "running"}
            onClick={() => exportCsv(runners, puzzle.rule)}
          >
            Export CSV
          </button>
        </div>
      </Section>
      <Section>
        {[...rivals.entries()].map(([seat, setup]) => (
          <div key={seat} className={styles.rival}>
            <SetupFields
              setup={setup}
              rule={puzzle.rule}
              onChange={(changed) => changeLab({ rivals: rivals.with(seat, changed) })}
            />
            {rivals.length > 2 && (
              <IconButton
                icon="close"
                label={`Remove set-up ${seat + 1}`}
                onClick={() => changeLab({ rivals: rivals.toSpliced(seat, 1) })}
              />
            )}
          </div>
        ))}
        {rivals.length < 4 && (
          <button
            type="button"
            onClick={() => changeLab({ rivals: [...rivals, { algorithm: "bfs", heuristic: "distance", weight: 1 }] })}
          >
            Add a set-up
          </button>
        )}
      </Section>
      <Budgets />
      <BoardSections />
    </Workbench>
  );
}
