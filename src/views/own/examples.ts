import isolation from "../../../docs/examples/isolation.py?raw";
import othello from "../../../docs/examples/othello.js?raw";
import type { Language, NamedSource } from "../../games/bot";
import { packRules } from "../../games/own/rulesFile";

const packed = (file: NamedSource): string => (packRules(file) as { value: string }).value;

/** There is one in each language. */
export const EXAMPLES: Readonly<Record<Language, string>> = {
  javascript: packed({ name: "othello.js", source: othello, language: "javascript" }),
  python: packed({ name: "isolation.py", source: isolation, language: "python" }),
};

export function isExample(rulesFile: string): boolean {
  return Object.values(EXAMPLES).includes(rulesFile);
}
