import type { ReactNode } from "react";
import { useStore } from "zustand";
import { MctsView } from "./MctsView";
import { MinimaxView } from "./MinimaxView";
import type { TwoPlayerPage } from "./state";

export default function SearchView({ page }: { page: TwoPlayerPage }): ReactNode {
  return useStore(page.tree, ({ algorithm }) => algorithm) === "mcts" ? (
    <MctsView page={page} />
  ) : (
    <MinimaxView page={page} />
  );
}
