import { type FormEvent, type ReactNode, useEffect, useRef } from "react";
import type { Utterance } from "../../sessions/mock";
import { useDraft } from "../../shell/ui/context";
import { Scroller } from "../../shell/ui/panel";
import styles from "./challenges.module.css";

interface TerminalProps {
  transcript: readonly Utterance[];
  /** Given while the session takes input. */
  onSend?(text: string): void;
}

/** A session as `nc` would show it, with the client's lines in bold. */
export function Terminal({ transcript, onSend }: TerminalProps): ReactNode {
  const text = useRef<HTMLPreElement>(null);
  const [line = "", setLine] = useDraft("challenges.line");
  useEffect(() => {
    if (transcript.length > 0) text.current?.parentElement?.scrollTo(0, text.current.scrollHeight);
  }, [transcript]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    onSend?.(line);
    setLine("");
  }

  return (
    <div className={styles.terminal}>
      <Scroller label="Transcript">
        <pre ref={text} aria-live={onSend ? "polite" : undefined}>
          {[...transcript.entries()].map(([at, { from, text: said }]) =>
            from === "client" ? <b key={at}>{said}</b> : <span key={at}>{said}</span>,
          )}
        </pre>
      </Scroller>
      {onSend && (
        <form onSubmit={submit}>
          <input
            type="text"
            aria-label="Line to send"
            // biome-ignore lint/a11y/noAutofocus: the user has just asked to type here.
            autoFocus
            enterKeyHint="send"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={line}
            onChange={(event) => setLine(event.target.value)}
            onPaste={(event) => {
              // A one-line field would run pasted lines together.
              const pasted = event.clipboardData.getData("text");
              if (!/[\r\n]/.test(pasted)) return;
              event.preventDefault();
              onSend(line + pasted.replace(/[\r\n]+$/, ""));
              setLine("");
            }}
          />
          <button type="submit">Send</button>
        </form>
      )}
    </div>
  );
}
