import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Rule } from "../../games/puzzle/rules";
import { HEURISTICS, MAX_STORED, MAX_WEIGHT } from "../../games/puzzle/setup";
import { ALGORITHMS, isInformed } from "../../search/strategy";
import { useChoices } from "../../shell/ui/choices";
import { NumberField, Select } from "../../shell/ui/controls";
import { Fold } from "../../shell/ui/panel";
import { ALGORITHM_NAMES, heuristicName } from "../../views/puzzle/setupWords";
import type { Limits, Setup } from "../../workers/jobs/puzzle";
import type { Lab } from "./lab";
import { MAX_NODE_BUDGET, MAX_TIME_BUDGET } from "./link";
import styles from "./puzzle.module.css";

export function SetupFields({
  setup,
  rule,
  onChange,
}: {
  setup: Setup;
  rule: Rule;
  onChange(setup: Setup): void;
}): ReactNode {
  // Under the classic rule, move distance is Manhattan distance.
  const names = HEURISTICS.filter((name) => rule === "knight" || name !== "manhattan");
  const heuristics = useChoices(
    "puzzle",
    names.map((name) => [name, heuristicName(name, rule)] as const),
  );
  const heuristic = rule === "classic" && setup.heuristic === "manhattan" ? "distance" : setup.heuristic;
  return (
    <div className={styles.setup}>
      <Select
        label="Algorithm"
        value={setup.algorithm}
        options={ALGORITHMS.map((name) => [name, ALGORITHM_NAMES[name]] as const)}
        onChange={(algorithm) => onChange({ ...setup, algorithm })}
      />
      {isInformed(setup.algorithm) && (
        <Select
          label="Heuristic"
          value={heuristic}
          options={heuristics}
          onChange={(choice) => onChange({ ...setup, heuristic: choice })}
        />
      )}
      {setup.algorithm === "astar" && (
        <NumberField
          label="Weight"
          value={setup.weight}
          least={0}
          most={MAX_WEIGHT}
          allowsFractions
          onChange={(weight) => onChange({ ...setup, weight })}
        />
      )}
    </div>
  );
}

export function Budgets({ lab }: { lab: Lab }): ReactNode {
  const limits = useStore(lab, (state) => state.limits);
  const change = (part: Partial<Limits>): void => lab.change({ limits: { ...limits, ...part } });
  return (
    <Fold title="Budgets">
      <NumberField
        label="Nodes generated"
        value={limits.nodes}
        least={1}
        most={MAX_NODE_BUDGET}
        onChange={(nodes) => change({ nodes })}
      />
      <NumberField
        label="Nodes held in memory"
        value={limits.stored}
        least={1}
        most={MAX_STORED}
        onChange={(stored) => change({ stored })}
      />
      <NumberField
        label="Seconds"
        value={limits.seconds}
        least={0.1}
        most={MAX_TIME_BUDGET}
        allowsFractions
        onChange={(seconds) => change({ seconds })}
      />
    </Fold>
  );
}
