import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Prec, StateEffect } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Language } from "../../games/bot";
import styles from "./code.module.css";
import { hangingIndent } from "./hangingIndent";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warm)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const look = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--small)" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-gutters": { background: "var(--sunken)", color: "var(--muted)", border: "0" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "color-mix(in srgb, var(--accent) 7%, transparent)" },
  ".cm-cursor": { borderColor: "var(--text)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--tint)",
  },
  ".cm-tooltip, .cm-panels": { background: "var(--sunken)", color: "var(--text)" },
});

/** Marks a change that did not come from typing. */
const fromOutside = Annotation.define<true>();

interface EditorProps {
  label: string;
  source: string;
  language?: Language;
  /** The caret goes to this line each time that it is a new object. */
  visit?: { readonly line: number };
  onChange(source: string): void;
  onRun(): void;
}

/** Tab is left unbound, so the keyboard can always leave. */
export default function Editor({ label, source, language, visit, onChange, onRun }: EditorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const report = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);
  const initial = useRef(source);

  useEffect(() => {
    const editor = new EditorView({
      parent: box.current ?? undefined,
      doc: initial.current,
      extensions: [
        basicSetup,
        language === "python" ? indentUnit.of("    ") : javascript(),
        syntaxHighlighting(colours),
        look,
        hangingIndent,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        Prec.high(
          keymap.of([
            {
              key: "Mod-Enter",
              run: () => {
                run();
                return true;
              },
            },
          ]),
        ),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) report(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    // Only those who write Python fetch its grammar. Without it the code is plain, and can still be edited.
    if (language === "python")
      import("./pythonGrammar").then(
        ({ grammar }) => view.current === editor && editor.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
        () => {},
      );
    return () => {
      view.current = undefined;
      editor.destroy();
    };
  }, [label, language]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== source)
      view.current?.dispatch({
        changes: { from: 0, to: doc.length, insert: source },
        annotations: fromOutside.of(true),
      });
  }, [source]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || !visit || visit.line > doc.lines) return;
    const { from, to } = doc.line(visit.line);
    view.current?.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.current?.focus();
  }, [visit]);

  return <div ref={box} className={styles.editor} />;
}
