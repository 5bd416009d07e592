export const MAX_NAME = 32;

/** Without control characters and direction overrides, which could redraw a terminal or a log. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "");
}

export function cleanName(text: string, longest = MAX_NAME): string {
  return [
    ...printable(text)
      .trim()
      .slice(0, 2 * longest),
  ]
    .slice(0, longest)
    .join("")
    .trim();
}

/** A peer's words, cut short for a message. */
export function quote(text: string): string {
  const shown = printable(text);
  return `"${shown.length > 60 ? `${shown.slice(0, 60)}…` : shown}"`;
}
