// `JSON.parse` builds all that it is given before any schema can look, at up to twenty bytes of memory a character.
// So the text is measured first.

const MAX_DEPTH = 16;
const MAX_ITEMS = 200_000;
const MAX_OBJECTS = 500_000;

const [QUOTE, BACKSLASH, COMMA, LIST, LIST_END, OBJECT, OBJECT_END] = [...'"\\,[]{}'].map((mark) => mark.charCodeAt(0));

/** Takes JSON in any pieces, and names the first limit that it passes. Text that is not JSON is left to the parser. */
export function createGauge(mostValues = Number.POSITIVE_INFINITY): (piece: string) => string | undefined {
  const over = (most: number, what: string): string => `more than ${most.toLocaleString("en")} ${what}`;
  /** The items so far of each list or object that is open. */
  const open: number[] = [];
  let values = 0;
  let objects = 0;
  let isInString = false;
  let isEscaped = false;

  return (piece) => {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      if (isEscaped) isEscaped = false;
      else if (code === QUOTE) isInString = !isInString;
      else if (isInString) isEscaped = code === BACKSLASH;
      else if (code === LIST_END || code === OBJECT_END) open.pop();
      else if (code === LIST || code === OBJECT) {
        values++;
        if (open.push(1) > MAX_DEPTH) return over(MAX_DEPTH, "levels of nesting");
        if (code === OBJECT && ++objects > MAX_OBJECTS) return over(MAX_OBJECTS, "objects");
      } else if (code === COMMA && open.length > 0) {
        values++;
        if (++open[open.length - 1] > MAX_ITEMS) return over(MAX_ITEMS, "items in one list");
      }
    }
    return values > mostValues ? over(mostValues, "values") : undefined;
  };
}
