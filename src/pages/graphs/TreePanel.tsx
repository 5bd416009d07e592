import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { TREE_EXAMPLES } from "../../games/graphs/examples";
import { Action } from "../../shell/ui/Action";
import { Segmented, Select } from "../../shell/ui/controls";
import { Fold, Section } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { optionsOf, PRUNE_WORDS } from "./conventions";
import { HowRead } from "./HowRead";
import { Sources } from "./Sources";
import type { GraphsPage } from "./state";

export function TreePanel({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const { algorithm, prune = "equal" } = useStore(lab.setup);
  const result = useStore(lab.search, (search) => search.result);
  const hasFault = useStore(lab.source, ({ fault }) => fault !== undefined);
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  return (
    <>
      <HowRead page={page} />
      <Sources page={page} examples={TREE_EXAMPLES} />
      <Section title="Your course's conventions">
        <Segmented
          label="Who moves first"
          value={lab.root()}
          options={[
            ["max", "MAX moves first"],
            ["min", "MIN moves first"],
          ]}
          onChange={(root) => lab.change({ root })}
        />
        {algorithm === "alphabeta" && (
          <Select
            label="Prune"
            value={prune}
            options={optionsOf(PRUNE_WORDS)}
            onChange={(rule) => lab.change({ prune: rule })}
          />
        )}
      </Section>
      {result && !hasFault && algorithm === "alphabeta" && !isPractice && (
        <Section title="The order that prunes most">
          <p>
            Alpha-beta looks at {counted(result.run.visited.length, "leaf", "leaves")} here.{" "}
            {result.best.leaves < result.run.visited.length
              ? `With the children in their best order it needs ${result.best.leaves}.`
              : "No order of the children needs fewer."}
          </p>
          {result.best.leaves < result.run.visited.length && (
            <Action
              onAct={() => {
                lab.draw(result.best.tree);
                showStage();
              }}
            >
              Show that order
            </Action>
          )}
        </Section>
      )}
      <Fold title="How to write a tree">
        <pre>{"[[3, 5], [2, [9, 1]]]\n\n# or a row of leaves:\nbranching: 2\n3 5 2 9"}</pre>
        <p className="muted">A Python or JSON dictionary of each node's children is read too.</p>
      </Fold>
    </>
  );
}
