import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** In characters. More would leave no room on a phone. */
const DEEPEST = 22;
const FURTHER = 2;

function hangLines({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    // Tab stops would move with the indent.
    if (text.includes("\t")) continue;
    const depth = Math.min(DEEPEST, text.length - text.trimStart().length + FURTHER);
    const style = `text-indent: -${depth}ch; padding-left: calc(${depth}ch + 6px)`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
}

/** A line that wraps goes on a little further in than it began. At the margin it would look like a block's end. */
export const hangingIndent: Extension = [EditorView.lineWrapping, EditorView.decorations.of(hangLines)];
