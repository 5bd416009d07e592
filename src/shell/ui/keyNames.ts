type Pressed = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

const SIGNS: Readonly<Record<string, string>> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/**
 * The names under which a key may be bound, best first: its place on the keyboard (`KeyW`), what it types (`z`), and,
 * where that is no Latin letter, what it would type on a US keyboard. So H is H on AZERTY, and also in Russian.
 */
export function namesOfKey({ key, code, shiftKey }: Pressed): string[] {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const isLatin = /^[a-z]$/.test(typed);
  const isForeign = !/^[ -~]$/.test(typed);
  const letter = /^Key(.)$/.exec(code)?.[1].toLowerCase();
  const digit = /^Digit(.)$/.exec(code)?.[1];
  const american = isLatin
    ? undefined
    : isForeign
      ? (letter ?? digit ?? SIGNS[code])
      : shiftKey
        ? undefined
        : (letter ?? digit);
  return [code, typed, ...(american ? [american] : [])];
}
