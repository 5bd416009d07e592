import { createStore, type StoreApi } from "zustand/vanilla";
import type { Result } from "../../common/result";
import type { Format } from "../../common/stored/document";
import type { Storage } from "./storage";

export interface Saved<Value> extends StoreApi<Value> {
  /** Changes what is stored now, which another tab may have written. Where storage fails, it holds until the tab closes. */
  update(change: (value: Value) => Value): Result<void>;
}

/** One document in the browser's storage, under its format's name unless it is given another. */
export function createSaved<Value extends object>(
  storage: Storage,
  format: Format<Value>,
  empty: Value,
  name = format.name,
): Saved<Value> {
  const key = `plyground.${name}`;
  const store = createStore<Value>(() => storage.load(key, format) ?? empty);
  let isAhead = false;
  const latest = (): Value => (isAhead ? undefined : storage.load(key, format)) ?? store.getState();
  storage.onChange(() => store.setState(latest(), true));
  return {
    ...store,
    update(change) {
      store.setState(change(latest()), true);
      const saved = storage.save(key, format, store.getState());
      // Said once, as a growing snake saves at every bite.
      if (isAhead === saved.ok) storage.report(name, saved);
      isAhead = !saved.ok;
      return saved;
    },
  };
}
