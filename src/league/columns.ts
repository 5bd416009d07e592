import type { League } from "./league";
import type { Standing } from "./standings";

/** Ratings are written without a comma. */
const ON_ELO_SCALE = ["rating", "margin"];

const MEANINGS: Readonly<Record<string, string>> = {
  margin: "The true rating lies within its margin, 19 times in 20.",
  accuracy: "Accuracy is the share of late moves that kept a win or a draw, where some move would have lost it.",
};

/** A sentence for each column whose title does not explain it. */
export function explainColumns(standings: readonly Standing[]): string {
  const meanings = Object.keys(standings[0]?.figures ?? {}).flatMap((key) => MEANINGS[key] ?? []);
  const hasTies = standings.some(({ figures }) => !Number.isInteger(figures.wins ?? 0));
  return [...meanings, ...(hasTies ? ["Those who tie for first share that win."] : [])].join(" ");
}

function numbers(values: readonly (number | null)[], key: string): string[] {
  const digits = values.every((value) => Number.isInteger(value ?? 0)) ? 0 : key === "accuracy" ? 2 : 1;
  const format = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: !ON_ELO_SCALE.includes(key),
  };
  return values.map((value) => value?.toLocaleString("en", format) ?? "");
}

/** The standings' figures as the terminal and the page both print them. A column with nothing to say is left out. */
export function figureColumns(
  { game, terms, entrants }: League,
  standings: readonly Standing[],
): { title: string; cells: string[] }[] {
  const idle = game.idleColumns?.(terms) ?? [];
  const figures = Object.keys(standings[0]?.figures ?? {}).filter((key) => !idle.includes(key));
  const budgetOf = ({ entrant, budgetUsed }: Standing): string =>
    entrants[entrant].kind !== "code" ? "" : budgetUsed < 0.01 ? "<1%" : `${Math.round(budgetUsed * 100)}%`;
  return [
    ...figures.map((key) => ({
      title: key.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`),
      cells: numbers(
        standings.map((standing) => standing.figures[key]),
        key,
      ),
    })),
    { title: "budget", cells: standings.map(budgetOf) },
  ].filter(({ cells }) => cells.some(Boolean));
}
