import type { ReactNode } from "react";
import { useStore } from "zustand";
import { makeCsv } from "../../common/csv";
import { bytes, duration } from "../../common/words";
import type { Rule } from "../../games/puzzle/rules";
import { downloadCsv } from "../../shell/state/files";
import { Action } from "../../shell/ui/Action";
import { Chart, type Line } from "../../shell/ui/Chart";
import { useNames, useShell } from "../../shell/ui/context";
import { IconButton } from "../../shell/ui/Icon";
import { FaultMoment } from "../../shell/ui/Moment";
import { Scroller, Section } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { RaceLogs, RaceTable } from "../../views/puzzle/RaceTable";
import { OUTCOME_WORDS, setupName, shortness } from "../../views/puzzle/setupWords";
import { Tiles } from "../../views/puzzle/Tiles";
import type { Runner, Setup } from "../../workers/jobs/puzzle";
import { BoardNotes, BoardSections } from "./BoardSections";
import type { Lab } from "./lab";
import { Unsolvable } from "./moments";
import { UNSOLVABLE } from "./narration";
import styles from "./puzzle.module.css";
import { Budgets, SetupFields } from "./SetupFields";
import type { PuzzlePage } from "./state";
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

function csvOf(runners: readonly Runner[], rule: Rule, nameOf: (setup: Setup) => string): string {
  const rows = runners.map((runner) => {
    const { setup, result, nodes, stored, bytes: peak, ms } = runner;
    const outcome = result ? OUTCOME_WORDS[result.outcome] : "stopped";
    const length = result?.moves?.length ?? "";
    return [
      nameOf(setup),
      outcome,
      length,
      shortness(runner, runners, rule),
      nodes,
      peak,
      Math.round(ms * 10) / 10,
      stored,
    ];
  });
  return makeCsv([["setup", "outcome", "length", "shortest", "nodes", "peak_bytes", "ms", "most_held"], ...rows]);
}

export default function RaceView({ page }: { page: PuzzlePage }): ReactNode {
  const { play, lab } = page;
  const { download } = useShell();
  const names = useNames();
  const { puzzle, board, canBeSolved } = usePosition(play);
  const { rivals } = useStore(lab);
  const { status, progress, result } = useStore(lab.race);
  const runners =
    result ??
    progress ??
    rivals.map(
      (setup): Runner => ({
        setup,
        ms: 0,
        nodes: 0,
        stored: 0,
        bytes: 0,
        logs: [],
        samples: { ms: [], nodes: [], bytes: [] },
      }),
    );
  const hasData = runners.some(({ nodes }) => nodes > 0);
  const nameOf = (setup: Setup): string => setupName(setup, puzzle.rule, names);
  const linesOf = (measure: "nodes" | "bytes"): Line[] =>
    runners.map(({ setup, samples }) => ({
      label: nameOf(setup),
      x: samples.ms,
      y: samples[measure].map((value) => Math.max(1, value)),
    }));
  const detail = lab.lesson()?.title ?? "Each set-up gets the same board, the same budgets and an equal share of time.";

  return (
    <Stage
      status={canBeSolved ? { title: TITLES[status], detail } : UNSOLVABLE}
      onStop={status === "running" ? lab.race.stop : undefined}
      board={
        <Scroller label="The race" className={styles.track}>
          <div className={styles.field}>
            <div role="img" aria-label={`The board: ${board.join(" ")}`}>
              <Tiles board={board} goal={puzzle.goal} />
            </div>
            <RaceTable
              runners={runners}
              rule={puzzle.rule}
              names={names}
              unfinished={status === "running" ? "…" : status === "stopped" ? "stopped" : "–"}
            />
          </div>
          <RaceLogs runners={runners} />
          {hasData && (
            <div className={styles.charts}>
              <Chart
                title="Nodes generated over time"
                lines={linesOf("nodes")}
                isLogarithmic
                formatX={finelyTimed}
                formatY={compact}
              />
              <Chart
                title="Memory over time"
                lines={linesOf("bytes")}
                isLogarithmic
                formatX={finelyTimed}
                formatY={bytes}
              />
            </div>
          )}
        </Scroller>
      }
      moment={canBeSolved ? <FaultMoment task={lab.race} /> : <Unsolvable play={play} />}
      actions={
        <>
          <Action isPrimary needsFields isDisabled={!canBeSolved || status === "running"} onAct={lab.race.start}>
            Start race
          </Action>
          <Action
            isDisabled={!hasData || status === "running"}
            onAct={() => downloadCsv(download, "race.csv", csvOf(runners, puzzle.rule, nameOf))}
          >
            Export CSV
          </Action>
        </>
      }
    >
      <BoardNotes page={page} />
      <Rivals lab={lab} rule={puzzle.rule} />
      <Budgets lab={lab} />
      <BoardSections play={play} />
    </Stage>
  );
}

function Rivals({ lab, rule }: { lab: Lab; rule: Rule }): ReactNode {
  const { rivals } = useStore(lab);
  const change = (changed: readonly Setup[]): void => lab.change({ rivals: changed });
  return (
    <Section title="Who races">
      {[...rivals.entries()].map(([seat, setup]) => (
        <div key={seat} className={styles.rival}>
          <SetupFields setup={setup} rule={rule} onChange={(changed) => change(rivals.with(seat, changed))} />
          <IconButton
            icon="close"
            label={`Remove set-up ${seat + 1}`}
            isOnce
            isSpent={rivals.length === 2}
            onClick={() => change(rivals.toSpliced(seat, 1))}
          />
        </div>
      ))}
      <Action
        isDisabled={rivals.length === 4}
        onAct={() => change([...rivals, { algorithm: "bfs", heuristic: "distance", weight: 1 }])}
      >
        Add a set-up
      </Action>
    </Section>
  );
}
