import { type Failure, ok } from "../../../common/result";

/** A `Result` whose failure also gives its line as a number, where it has one, for an editor to mark. */
export type Read<T> = { readonly ok: true; readonly value: T } | (Failure & { readonly line?: number });

export interface Warning {
  readonly line: number;
  readonly text: string;
}

class Fault extends Error {
  constructor(
    readonly line: number | undefined,
    cause: string,
  ) {
    super(line === undefined ? cause : `line ${line}: ${cause}`);
  }
}

/** Ends the reading that `attempt` began. */
export function refuse(line: number | undefined, cause: string): never {
  throw new Fault(line, cause);
}

export function attempt<T>(read: () => T): Read<T> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof Fault) return { ok: false, error: error.message, line: error.line };
    throw error;
  }
}

/** Ends a reading with the fault of an earlier attempt. */
export function refuseAgain({ error, line }: Failure & { readonly line?: number }, advice = ""): never {
  return refuse(line, error.replace(/^line \d+: /, "") + advice);
}
