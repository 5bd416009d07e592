import { shallow } from "zustand/vanilla/shallow";

/** A value that is costly to work out, and so is worked out again only when one of its parts has changed. */
export function memo<const Parts extends readonly unknown[], Value>(
  select: () => Parts,
  compute: (...parts: Parts) => Value,
): () => Value {
  let last: { readonly parts: Parts; readonly value: Value } | undefined;
  return () => {
    const parts = select();
    if (!last || !shallow(parts, last.parts)) last = { parts, value: compute(...parts) };
    return last.value;
  };
}
