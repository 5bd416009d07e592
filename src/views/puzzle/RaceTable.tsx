import type { ReactNode } from "react";
import { bytes, duration, figure } from "../../common/words";
import type { Rule } from "../../games/puzzle/rules";
import { Logs, Table } from "../../shell/ui/panel";
import type { Runner } from "../../workers/jobs/puzzle";
import styles from "./RaceTable.module.css";
import { OUTCOME_WORDS, setupName, shortness } from "./setupWords";

const COLUMNS = ["Length", "Shortest", "Nodes", "Most held", "Memory", "Time"];

interface RaceTableProps {
  runners: readonly Runner[];
  rule: Rule;
  /** What to show for a runner with no result. */
  unfinished: string;
  names(bot: string): string;
}

export function RaceTable({ runners, rule, unfinished, names }: RaceTableProps): ReactNode {
  return (
    <div className={styles.results}>
      <Table columns={["Set-up", ...COLUMNS]}>
        {[...runners.entries()].map(([seat, runner]) => {
          const { result } = runner;
          const length = result?.moves
            ? figure(result.moves.length)
            : result
              ? OUTCOME_WORDS[result.outcome]
              : unfinished;
          const cells = [
            length,
            shortness(runner, runners, rule) || "–",
            ...[figure(runner.nodes), figure(runner.stored), bytes(runner.bytes), duration(runner.ms)].map((cell) =>
              runner.nodes > 0 ? cell : "–",
            ),
          ];
          return (
            <tr key={seat}>
              <th scope="row">{setupName(runner.setup, rule, names)}</th>
              {COLUMNS.map((column, at) => (
                <td key={column} data-column={column}>
                  {cells[at]}
                </td>
              ))}
            </tr>
          );
        })}
      </Table>
    </div>
  );
}

/** What users' heuristics printed first. */
export function RaceLogs({ runners }: { runners: readonly Runner[] }): ReactNode {
  return <Logs lines={runners.flatMap(({ logs }) => logs)} />;
}
