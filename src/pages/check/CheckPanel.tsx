import type { ReactNode } from "react";
import { useStore } from "zustand";
import { isGraphTask, type TaskName } from "../../marking/tasks";
import { CopyButton } from "../../shell/ui/CopyButton";
import { Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { SavedCode } from "../../views/code/SavedCode";
import type { CheckPage } from "./state";

const EVERY_SEARCH = "The path is a real one, or there is truly none, and no state is expanded twice.";
const EVERY_TREE = "The value is right, and the move reaches it.";
const RULES: Readonly<Record<TaskName, string>> = {
  dfs: "Each expansion is of a waiting child of the latest state that has one.",
  bfs: "The path has the fewest steps. No state is expanded while a shallower one waits.",
  ucs: "The path is a cheapest one. No state is expanded while one with a lower g waits.",
  astar: "The path is a cheapest one. No state is expanded while one with a lower g + h waits.",
  minimax: "Either player may move first.",
  alphabeta: "It reads no more leaves than left-to-right alpha-beta that cuts at α > β.",
  expectimax: "A chance node is worth the mean of its children.",
};

export function CheckPanel({ page }: { page: CheckPage }): ReactNode {
  const { task, seed } = useStore(page.settings);
  return (
    <>
      <SavedCode draft={page.draft} title="Your searches" noun="search" hasLanguages importLabel="Open a file" />
      <Section title="What must hold">
        <p>
          {isGraphTask(task) ? EVERY_SEARCH : EVERY_TREE} {RULES[task]} Ties may go any way.
        </p>
        <SeedField value={seed} onChange={page.chooseSeed} />
      </Section>
      <Section title="Sharing">
        <small>An ordinary link holds the task, and none of your code.</small>
        <CopyButton text={() => new URL(page.linkWithCode(), location.href).href}>Copy a link with the code</CopyButton>
      </Section>
    </>
  );
}
