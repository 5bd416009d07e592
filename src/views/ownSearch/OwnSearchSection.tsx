import type { ReactNode } from "react";
import { useStore } from "zustand";
import { figure, sentence } from "../../common/words";
import { type BotChoice, isBotChoice } from "../../games/bot";
import type { OwnRun } from "../../marking/ownRun";
import { TASK_TITLES } from "../../marking/tasks";
import { makeLink } from "../../shell/state/formats/link";
import { nameOf } from "../../shell/state/library";
import { useShell } from "../../shell/ui/context";
import { Problem, Select } from "../../shell/ui/controls";
import { Logs, Row, Section, Table } from "../../shell/ui/panel";
import { type OwnSearch, solves } from "./state";

export interface Tally {
  /** A path's cost, or a game's value. `null` if there is no path. */
  readonly result?: number | null;
  /** In a game, the leaves that were read. */
  readonly expanded?: number;
  readonly generated?: number;
}

interface OwnSearchSectionProps {
  own: OwnSearch;
  /** Of the built-in algorithm on the same problem. */
  builtIn?: Tally;
  isGame?: boolean;
  /** Said when code is chosen and the page has no `World` for it. */
  obstacle?: string;
  /** What the code is given, where that is not plain to see. */
  note?: string;
}

function tallyOf({ answer, counts }: OwnRun): Tally {
  const value = answer.ok ? answer.value : undefined;
  return { ...counts, result: value && ("states" in value ? value.cost : value.value) };
}

function Counts({ tallies, isGame }: { tallies: readonly (Tally | undefined)[]; isGame?: boolean }): ReactNode {
  const rows: Partial<Record<keyof Tally, string>> = isGame
    ? { result: "Value", expanded: "Leaves read" }
    : { result: "Cost", expanded: "Expanded", generated: "Generated" };
  const cell = (count?: number | null): string =>
    count === undefined ? "–" : count === null ? "no path" : figure(count + 0, 4);
  return (
    <Table columns={["Count", "Yours", "Built-in"]}>
      {Object.entries(rows).map(([key, title]) => (
        <Row key={key} cells={[title, ...tallies.map((tally) => cell(tally?.[key as keyof Tally]))]} />
      ))}
    </Table>
  );
}

/** Chooses among the student's saved searches, and sets its counts beside the built-in algorithm's. */
export function OwnSearchSection({ own, builtIn, isGame, obstacle, note }: OwnSearchSectionProps): ReactNode {
  const codes = useStore(useShell().library);
  const { status, result, fault } = useStore(own.run);
  useStore(own);
  const [task, choice] = [own.task(), own.field()];
  if (!task) return null;
  const saved = (Object.keys(codes) as BotChoice[]).filter((each) => solves(codes[each], task));
  const editing = makeLink("check", { task, own: (choice ?? saved.at(-1))?.slice("bot:".length) });
  const problem = result && !result.answer.ok ? result.answer.error : fault?.message;
  return (
    <Section title={`Your own ${TASK_TITLES[task]}`}>
      {saved.length > 0 && (
        <Select<string>
          label="Run beside the built-in one"
          value={choice ?? ""}
          options={[["", "Nothing"], ...saved.map((each) => [each, nameOf(codes, each)] as const)]}
          onChange={(next) => own.choose(isBotChoice(next) ? next : undefined)}
        />
      )}
      {choice && !own.isOn() && obstacle && <Problem>{obstacle}</Problem>}
      {own.isOn() && (
        <>
          <Counts tallies={[result && tallyOf(result), builtIn]} isGame={isGame} />
          {status === "running" && <small>Your code is running…</small>}
          {problem && <Problem>{sentence(problem)}</Problem>}
          <small>{note} A link to this page now carries your code.</small>
          <Logs lines={result?.logs} />
        </>
      )}
      <a href={editing}>{saved.length > 0 ? "Edit and check your code" : "Write it, check it, and run it here"}</a>
    </Section>
  );
}
