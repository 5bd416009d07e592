// A heuristic is checked for overestimates, and then raced against the built-in ones.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { seeded } from "../../common/random";
import { counted, figure } from "../../common/words";
import { defaultGoal, RULES, type Rule } from "../../games/puzzle/rules";
import { scrambled } from "../../games/puzzle/shuffle";
import { makeLink } from "../../shell/state/formats/link";
import { byName } from "../../shell/ui/choices";
import { Callout, Logs } from "../../shell/ui/panel";
import type { Position } from "../../workers/jobs/puzzle";
import { DRAFT, type Trial, type TrialInput, type TrialRun, type TrialTasks } from "../gameView";
import { RaceLogs, RaceTable } from "./RaceTable";
import { Tiles } from "./Tiles";
import styles from "./Tiles.module.css";

/** Deep enough to tell heuristics apart, and shallow enough for a weak one to finish. */
const SHUFFLE = 20;
const HEURISTICS = [DRAFT, "misplaced", "distance", "patterns"] as const;
const LIMITS = { nodes: 2_000_000, stored: 1_000_000, seconds: 10 };

function positionOf({ chosen, seed }: TrialInput): Position {
  const rule = chosen.rule as Rule;
  const puzzle = { rule, goal: defaultGoal(rule, 4) };
  return { puzzle, board: scrambled(puzzle, SHUFFLE, seeded(seed)) };
}

function create(task: TrialTasks): TrialRun {
  const race = task("race", (input) => {
    const algorithm = input.chosen.algorithm as "astar" | "idastar";
    const setups = HEURISTICS.map((heuristic) => ({ algorithm, heuristic, weight: 1 }));
    return { ...positionOf(input), setups, limits: LIMITS };
  });
  const check = task("checkHeuristic", (input) => ({ ...positionOf(input), choice: DRAFT }), race.start);

  function Details({ code, chosen }: TrialInput): ReactNode {
    const checked = useStore(check, ({ result }) => result);
    const { status, progress, result: runners = progress } = useStore(race);
    const rule = chosen.rule as Rule;
    const over = checked?.overestimate;
    return (
      <>
        {runners && (
          <RaceTable
            runners={runners}
            rule={rule}
            unfinished={status === "running" ? "…" : "stopped"}
            names={() => code.name}
          />
        )}
        <Callout>
          {over ? (
            <>
              <p>
                It overestimates: it says {figure(over.estimate, 2)} for this board, which is{" "}
                {counted(over.exact, "move")} from the goal.
              </p>
              <a
                className={styles.example}
                aria-label="Open this board"
                href={makeLink("puzzle", { board: over.board.join(), rule })}
              >
                <Tiles board={over.board} goal={defaultGoal(rule, 4)} />
              </a>
            </>
          ) : (
            <p>
              No overestimate on {counted(checked?.checked ?? 0, "board")} of known distance. That is evidence, not
              proof.
            </p>
          )}
        </Callout>
        <Logs lines={checked?.logs} />
        {runners && <RaceLogs runners={runners} />}
      </>
    );
  }

  return {
    tasks: [check, race],
    Details,
    outcome() {
      const yours = race.getState().result?.[0];
      return yours?.result?.moves ? `Solved with ${counted(yours.nodes, "node")}` : "The search ran out of its budget";
    },
  };
}

export const heuristicTrial: Trial = {
  purpose: "Your function guides a search, beside the built-in heuristics.",
  settings: [
    {
      name: "algorithm",
      label: "Algorithm",
      options: [
        ["astar", "A*"],
        ["idastar", "IDA*"],
      ],
      initial: "astar",
    },
    { name: "rule", label: "Rule", options: byName(RULES), initial: "knight" },
  ],
  visit: {
    label: "Step through it",
    link(choice, input) {
      const { rule, algorithm } = input.chosen;
      return makeLink("puzzle", {
        board: positionOf(input).board.join(),
        rule,
        view: "search",
        setup: `${algorithm}/${choice}`,
      });
    },
  },
  create,
};
