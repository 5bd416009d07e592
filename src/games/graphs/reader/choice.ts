// Decides a text's format, once for all its lines, and reads it by that.
import { quoted } from "../words";
import { addSetting, copyOf, type Draft, type DraftEdge, newDraft } from "./draft";
import { attempt, type Read, refuse, refuseAgain } from "./fault";
import { FORMAT_LINE, FORMAT_TITLES, type Format, type FormatName } from "./format";
import { adjacency } from "./formats/adjacency";
import { costs } from "./formats/costs";
import { counted } from "./formats/counted";
import { dictionary } from "./formats/dictionary";
import { dimacs } from "./formats/dimacs";
import { dot } from "./formats/dot";
import { edges } from "./formats/edges";
import { matrix } from "./formats/matrix";
import { mermaid } from "./formats/mermaid";
import { networkx } from "./formats/networkx";
import { plyground } from "./formats/plyground";
import { readLine } from "./line";
import { addEstimateLine, addMapLine, settingIn } from "./settings";
import { readSheet, type Sheet } from "./sheet";

export interface Choice {
  readonly format: FormatName;
  readonly draft: Draft;
  /** Another format that fits the text, and gives another graph. */
  readonly rival?: FormatName;
}

/** A text in one of these announces it, so no other format is tried. */
const LANGUAGES = { dot, mermaid, dimacs };
/** Where none of those that claim a text can read it, the fault is that of the first. */
const LAYOUTS = { matrix, dictionary, networkx, costs, counted, plyground, adjacency, edges };
type Language = keyof typeof LANGUAGES;
type Layout = keyof typeof LAYOUTS;

const READ_LITERALS: readonly Layout[] = ["matrix", "dictionary"];

export function chooseFormat(whole: string, wanted?: FormatName): Choice {
  const given = wanted ?? (FORMAT_LINE.exec(whole)?.[1] as FormatName | undefined);
  const text = whole.replace(FORMAT_LINE, "");
  const format = given ?? (Object.keys(LANGUAGES) as Language[]).find((name) => LANGUAGES[name].isMine(text));
  if (format && Object.hasOwn(LANGUAGES, format))
    return { format, draft: readLanguage(LANGUAGES[format as Language], text) };
  const sheet = readSheet(text);
  if (format) return { format, draft: readLayout(format as Layout, sheet) };
  if (sheet.lines.length + sheet.literals.length === 0) return { format: "plyground", draft: sheet.settings };
  return chooseLayout(sheet);
}

/** Our settings may stand beside another language, each on a line of its own. */
function readLanguage(language: Format<string>, text: string): Draft {
  const draft = newDraft();
  const lines = text.split("\n").map((raw, at) => {
    if (!/^(?:(?:start|goals?|directed|estimates) ?:|(?:h|at)\(.*\) ?=|```)/i.test(raw)) return raw;
    const line = readLine(raw, at + 1, false);
    if (addMapLine(draft, line)) return "";
    const setting = settingIn(line);
    if (setting) addSetting(draft, setting.role, line.number, setting.values);
    else if (/^h/i.test(raw)) addEstimateLine(draft, line);
    return "";
  });
  language.read(lines.join("\n"), draft);
  return draft;
}

function readLayout(format: Layout, sheet: Sheet): Draft {
  const [literal] = sheet.literals;
  if (literal && !READ_LITERALS.includes(format))
    refuse(literal.value.line, `these brackets are no part of ${FORMAT_TITLES[format]}.`);
  const draft = copyOf(sheet.settings);
  LAYOUTS[format].read(sheet, draft);
  return draft;
}

function chooseLayout(sheet: Sheet): Choice {
  const possible = sheet.literals.length > 0 ? READ_LITERALS : (Object.keys(LAYOUTS) as Layout[]);
  const sure = possible.find((format) => LAYOUTS[format].isSurelyMine?.(sheet));
  const claimed = sure ? [sure] : possible.filter((format) => LAYOUTS[format].isMine(sheet));
  const tried = (claimed.length > 0 ? claimed : ["edges" as const]).map((format) => ({
    format,
    read: attempt(() => readLayout(format, sheet)),
  }));
  const sound = tried.flatMap(({ format, read }) => (read.ok ? [{ format, draft: read.value }] : []));
  if (sound.length === 0 && !tried[0].read.ok) refuseAgain(tried[0].read);

  const whole = sound.length > 1 ? sound.filter(({ draft }) => hasItsEnds(draft)) : [];
  const fitting = whole.length > 0 ? whole : sound;
  const chosen = fitting.find(({ format }) => format === "plyground") ?? fitting[0];
  for (const rival of fitting.filter((other) => other !== chosen)) {
    const line = firstDifference(chosen.draft.edges, rival.draft.edges);
    if (line === undefined) continue;
    const [one, other] = [chosen, rival].map(({ format }) => FORMAT_TITLES[format]);
    if (chosen.format !== "plyground")
      refuse(
        line,
        `the text fits both ${one} and ${other}, which differ from this line on. Choose with --input ${chosen.format} or --input ${rival.format}, or a line such as "input: ${rival.format}".`,
      );
    const text = `the text also fits ${other}, which would read this line otherwise. For that, ${howToChoose(rival.format)}.`;
    chosen.draft.warnings.push({ line, text });
    return { ...chosen, rival: rival.format };
  }
  warnIfOneLineDecided(chosen, sheet, tried.find(({ format }) => format === "plyground")?.read);
  return chosen;
}

/** One damaged line must not change in silence how all the others are read. */
function warnIfOneLineDecided({ format, draft }: Choice, sheet: Sheet, ours: Read<Draft> | undefined): void {
  const decisive = ours && !ours.ok && sheet.lines.find(({ number }) => number === ours.line);
  if (!decisive) return;
  const without = attempt(() =>
    readLayout("plyground", { ...sheet, lines: sheet.lines.filter((line) => line !== decisive) }),
  );
  const others = draft.edges.filter(({ line }) => line !== decisive.number);
  const changed = without.ok ? firstDifference(without.value.edges, others) : undefined;
  if (changed === undefined) return;
  const text = `only ${quoted(decisive.raw.trim())} makes the text ${FORMAT_TITLES[format]}. Without it, line ${changed} would be one edge.`;
  draft.warnings.push({ line: decisive.number, text });
}

export function howToChoose(format: FormatName): string {
  return `use --input ${format} or add the line "input: ${format}"`;
}

/** Whether the start and the goals that the text names are nodes of this reading. */
function hasItsEnds({ edges, said }: Draft): boolean {
  const missing = new Set([...said.start, ...said.goal].map(({ name }) => name));
  for (const { name } of said.node) missing.delete(name);
  for (const { from, to } of edges) for (const name of [from, to]) missing.delete(name);
  return missing.size === 0;
}

/** The first line at which two readings have different edges. */
function firstDifference(one: readonly DraftEdge[], other: readonly DraftEdge[]): number | undefined {
  for (let at = 0; at < Math.max(one.length, other.length); at++) {
    const [a, b] = [one[at], other[at]];
    if (a?.from !== b?.from || a?.to !== b?.to || a?.cost !== b?.cost)
      return Math.min(a?.line ?? Infinity, b?.line ?? Infinity);
  }
  return undefined;
}
