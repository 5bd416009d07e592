// What a text may say beside its edges, in any format: the start, the goals, lone nodes, the direction, estimates and places.
import { addEstimate, addNode, addSetting, type Draft, type Role, roleOf } from "./draft";
import { refuse } from "./fault";
import { type Line, unmask } from "./line";
import { type Literal, textOf } from "./literal";
import { isNumber, readName, readNumber } from "./text";

const ESTIMATE = /h ?[([](.{1,200}?)[)\]]\s*(?:[=:,;\t][\s,;]*|(?=[-\d.]))(\S*?)(?:[\s,;]+(?=h ?[([])|$)/iy;

const PLACE = /at ?\((.{1,200})\)\s*[=:,;\t][\s,;]*\(?\s*([^\s,;()]+)[\s,;]+([^\s,;()]+)\s*\)?$/i;

/** A line such as `goal: A, B` or `heuristics:`. */
export function settingIn(line: Line): { role: Role; word: string; values: string[] } | undefined {
  const [, word = "", rest = ""] = /^[\s,;]*([a-z_ ]{1,20}?) ?(?:[:=](?!>)(.*))?$/i.exec(line.text) ?? [];
  const role = word ? roleOf(word) : undefined;
  const values = role ? rest.split(/[,;\t]/).map((value) => unmask(line, value)) : [];
  return role && { role, word, values: values.filter(Boolean) };
}

export function isEstimateLine({ text }: Line): boolean {
  return /^[\s,;]*h ?[([]/i.test(text);
}

/** `h(A) = 3`, once or more. */
export function addEstimateLine(draft: Draft, line: Line): void {
  const { text, number } = line;
  for (let at = text.search(/h/i); at < text.length; at = ESTIMATE.lastIndex) {
    ESTIMATE.lastIndex = at;
    const [, name, h] = ESTIMATE.exec(text) ?? refuse(number, 'an estimate is written "h(A) = 3".');
    addEstimate(draft, number, unmask(line, name), unmask(line, h));
  }
}

/** Takes in `at(A) = 3, 4` or `estimates: straight-line`, and says whether the line was one of them. */
export function addMapLine(draft: Draft, line: Line): boolean {
  const { text, number } = line;
  if (/^[\s,;]*(?:estimates?|heuristics?|h) ?[:=] *straight[- ]lines?$/i.test(text)) {
    draft.straightLinesAt = number;
    return true;
  }
  // With a comma in its brackets and one number after them, it is a cost function that happens to be called `at`.
  if (!/^[\s,;]*at ?\([^,]{1,200}\)/i.test(text)) return false;
  const [, name, x, y] = PLACE.exec(text) ?? refuse(number, 'a place is written "at(A) = 91, 492".');
  const at = [readNumber(x, "place", number), readNumber(y, "place", number)] as const;
  draft.places.push({ name: readName(unmask(line, name), number), at, line: number });
  return true;
}

/** Takes in a literal that holds no edges, such as `goals = ['A']` or a dictionary of numbers. */
export function addSettingLiteral(draft: Draft, name: string, literal: Literal): boolean {
  const role = roleOf(name);
  const { items = [literal], line } = literal;
  const isOfNumbers = items.length > 0 && items.every(({ key, text }) => key && !key.items && isNumber(text));
  if (role === "node" && items.some((item) => item.items)) {
    for (const item of items) addRecordedNode(draft, item);
  } else if (role && role !== "edges" && role !== "estimates") {
    addSetting(draft, role, line, items.map(textOf));
  } else if (role === "estimates" || isOfNumbers) {
    for (const item of items) {
      const [node, h] = item.key ? [item.key, item] : (item.items ?? []);
      if (!h) refuse(item.line, "an estimate needs a name and a number.");
      addEstimate(draft, item.line, textOf(node), textOf(h));
    }
  } else return false;
  return true;
}

function addRecordedNode(draft: Draft, record: Literal): void {
  const field = (test: (key: string) => boolean): Literal | undefined =>
    record.items?.find(({ key }) => key && test(key.text));
  const name = textOf(record.key ?? field((key) => /^(?:id|name)$/i.test(key)) ?? record);
  const h = field((key) => roleOf(key) === "estimates");
  addNode(draft, record.line, name);
  if (h) addEstimate(draft, h.line, name, textOf(h));
}
