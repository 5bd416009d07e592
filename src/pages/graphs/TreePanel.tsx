import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { TREE_EXAMPLES } from "../../games/graphs/examples";
import { parseTree } from "../../games/graphs/reader/tree";
import { type Mover, makeTree } from "../../games/graphs/trees/tree";
import { Action } from "../../shell/ui/Action";
import { byName } from "../../shell/ui/choices";
import { Segmented, Select } from "../../shell/ui/controls";
import { Fold, Section } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { OwnSearchSection } from "../../views/ownSearch/OwnSearchSection";
import { optionsOf, PRUNE_WORDS } from "./conventions";
import { HowRead } from "./HowRead";
import { Sources } from "./Sources";
import type { GraphsPage } from "./state";

/** The usual orders. Those that would put a player where the tree gives odds are not offered. */
const LEVELS: readonly Mover[][] = [
  ["max", "chance"],
  ["min", "chance"],
  ["chance", "max"],
  ["max", "chance", "min"],
  ["max", "min", "chance"],
  ["max", "chance", "min", "chance"],
];

export function TreePanel({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const { algorithm, root, levels, prune = "equal" } = useStore(lab.setup, lab.fullSetup);
  const result = useStore(lab.search, (search) => search.result);
  const hasFault = useStore(lab.source, ({ fault }) => fault !== undefined);
  const isWatching = useStore(page.view, ({ mode }) => mode === "watch");
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  return (
    <>
      <HowRead page={page} />
      <Sources page={page} examples={TREE_EXAMPLES} />
      {isWatching && (
        <OwnSearchSection
          own={lab.own}
          isGame
          builtIn={result && { result: result.run.value, expanded: result.run.visited.length }}
          obstacle="Your code needs a tree in which a player moves first and chance is even."
        />
      )}
      <Section title="Your course's conventions">
        {algorithm === "expectimax" ? (
          <Select
            label="Who moves on each level"
            value={levels.join(", ")}
            options={byName(
              LEVELS.filter((each) => parseTree(makeTree(lab.tree()), { levels: each }).ok).map((each) =>
                each.join(", "),
              ),
            )}
            onChange={(named) => lab.change({ levels: named.split(", ") as Mover[] })}
          />
        ) : (
          <Segmented
            label="Who moves first"
            value={root}
            options={[
              ["max", "MAX moves first"],
              ["min", "MIN moves first"],
            ]}
            onChange={(first) => lab.change({ root: first })}
          />
        )}
        {algorithm === "alphabeta" && (
          <Select
            label="Prune"
            value={prune}
            options={optionsOf(PRUNE_WORDS)}
            onChange={(rule) => lab.change({ prune: rule })}
          />
        )}
      </Section>
      {result?.best && !hasFault && algorithm === "alphabeta" && !isPractice && (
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
                if (result.best) lab.draw(result.best.tree);
                showStage();
              }}
            >
              Show that order
            </Action>
          )}
        </Section>
      )}
      <Fold title="How to write a tree">
        <pre>
          {
            "[[3, 5], [2, [9, 1]]]\n\n# or a row of leaves:\nbranching: 2\n3 5 2 9\n\n# with chance:\nlevels: max, chance\n[[4, 6], [1/4: 0, 3/4: 8]]"
          }
        </pre>
        <p className="muted">A Python or JSON dictionary of each node's children is read too.</p>
      </Fold>
    </>
  );
}
