// The first fence. A WebAssembly module can do nothing but compute and call its imports, and these are all the imports
// that do anything. They take and give numbers alone, so the interpreter never holds an object of JavaScript's.
// Names, numbers and layouts are those of Emscripten's C library.

/** What the system calls stand on. */
export interface Outside {
  /** The standard library's zip, which is the only file. */
  readonly library: Uint8Array;
  write(text: string): void;
  /** Milliseconds since the interpreter started. */
  now(): number;
  randomByte(): number;
  /** The share of the budget that is left. */
  remaining(): number;
}

const LIBRARY_PATH = "/lib/python314.zip";

const ENVIRONMENT = ["PYTHONHOME=/", "PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONUNBUFFERED=1"];
const [EBADF, EINVAL, EMFILE, ENOENT, ENOSYS, EROFS, ESPIPE] = [8, 28, 33, 44, 52, 69, 70];
const [READABLE_FILE, TERMINAL] = [0o100444, 0o020666];
const WRITE_FLAGS = 0o103;
const FIRST_FILE = 3;
/** As in driver.py. */
const BUDGET_FILE = 1000;
const MAX_OPEN_FILES = 16;
/** The calendar starts here in every run. */
const EPOCH_MS = Date.UTC(2026, 0, 1);

type Call = (...numbers: never[]) => unknown;

/** The answer of any import that is not listed: an error where C expects one, and otherwise the interpreter's end. */
export function refusal(module: string, name: string): Call {
  if (name.startsWith("__syscall_")) return () => -ENOSYS;
  if (module.startsWith("wasi") && name !== "proc_exit") return () => ENOSYS;
  return () => {
    throw new WebAssembly.RuntimeError(`${name} is not there`);
  };
}

export function systemCalls(memory: () => ArrayBuffer, outside: Outside): Record<string, Call> {
  const decoder = new TextDecoder();
  const output = new TextDecoder();
  const encoder = new TextEncoder();
  /** How far each open copy of the library has been read. */
  const positions = new Map<number, number>();
  const view = (): DataView => new DataView(memory());
  const bytes = (at: number, length?: number): Uint8Array => new Uint8Array(memory(), at, length);
  const isLibrary = (path: number): boolean =>
    decoder.decode(bytes(path, LIBRARY_PATH.length + 1)) === `${LIBRARY_PATH}\0`;
  const setNumbers = (at: number, ...numbers: number[]): number => {
    for (const [index, number] of numbers.entries()) view().setInt32(at + 4 * index, number, true);
    return 0;
  };
  const setLong = (at: number, number: number): number => {
    view().setBigInt64(at, BigInt(Math.floor(number)), true);
    return 0;
  };

  function describe(at: number, mode: number): number {
    bytes(at, 96).fill(0);
    setNumbers(at + 4, mode, 1);
    return setLong(at + 24, mode === READABLE_FILE ? outside.library.length : 0);
  }
  const stat = (path: number, at: number): number => (isLibrary(path) ? describe(at, READABLE_FILE) : -ENOENT);

  /** Hands each buffer of a list to `move`, and stores the sum of what it says it moved. */
  function transfer(list: number, count: number, sumAt: number, move: (buffer: Uint8Array) => number): number {
    let sum = 0;
    for (let at = list; at < list + 8 * count; at += 8)
      sum += move(bytes(view().getUint32(at, true), view().getUint32(at + 4, true)));
    return setNumbers(sumAt, sum);
  }

  function splitTime(seconds: bigint, at: number): number {
    const date = new Date(Number(seconds) * 1000);
    const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
    const dayOfYear = (Date.UTC(year, month, day) - Date.UTC(year, 0, 1)) / 86_400_000;
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    return setNumbers(at, ...clock, day, month, year - 1900, date.getUTCDay(), dayOfYear, 0, 0);
  }

  function joinTime(at: number): bigint {
    const [second, minute, hour, day, month, year] = new Int32Array(memory(), at, 6);
    return BigInt(Date.UTC(year + 1900, month, day, hour, minute, second) / 1000 || 0);
  }

  return {
    environ_sizes_get: (countAt: number, sizeAt: number) =>
      setNumbers(countAt, ENVIRONMENT.length) + setNumbers(sizeAt, ENVIRONMENT.join().length + 1),
    environ_get(list: number, start: number) {
      let at = start;
      for (const [index, variable] of ENVIRONMENT.entries()) {
        setNumbers(list + 4 * index, at);
        at += encoder.encodeInto(`${variable}\0`, bytes(at)).written;
      }
      return 0;
    },
    __syscall_getcwd: (at: number) => encoder.encodeInto("/\0", bytes(at)).written,
    __syscall_getuid32_js: () => 0,
    _maybe_poll_async: () => null,
    _Py_emscripten_runtime: () => 0,
    _emscripten_get_progname: (at: number) => void encoder.encodeInto("python\0", bytes(at)),

    __syscall_stat64: stat,
    __syscall_lstat64: stat,
    __syscall_newfstatat: (_: number, path: number, at: number) => stat(path, at),
    __syscall_fstat64: (file: number, at: number) =>
      positions.has(file) ? describe(at, READABLE_FILE) : file < FIRST_FILE ? describe(at, TERMINAL) : -EBADF,
    __syscall_fcntl64: () => 0,
    _try_fcntl64: () => 0,
    __syscall_openat(_: number, path: number, flags: number) {
      if (flags & WRITE_FLAGS) return -EROFS;
      if (!isLibrary(path)) return -ENOENT;
      if (positions.size === MAX_OPEN_FILES) return -EMFILE;
      let file = FIRST_FILE;
      while (positions.has(file)) file++;
      positions.set(file, 0);
      return file;
    },
    fd_close: (file: number) => (positions.delete(file) ? 0 : EBADF),
    fd_seek(file: number, offset: bigint, whence: number, at: number) {
      const position = positions.get(file);
      if (position === undefined) return ESPIPE;
      const next = [0, position, outside.library.length][whence] + Number(offset);
      if (!(next >= 0)) return EINVAL;
      positions.set(file, next);
      return setLong(at, next);
    },
    fd_read: (file: number, list: number, count: number, sumAt: number) =>
      transfer(list, count, sumAt, (buffer) => {
        if (file === BUDGET_FILE) return encoder.encodeInto(`${outside.remaining()}`, buffer).written;
        const position = positions.get(file);
        if (position === undefined) return 0;
        const part = outside.library.subarray(position, position + buffer.length);
        buffer.set(part);
        positions.set(file, position + part.length);
        return part.length;
      }),
    fd_write: (file: number, list: number, count: number, sumAt: number) =>
      file !== 1 && file !== 2
        ? EBADF
        : transfer(list, count, sumAt, (buffer) => {
            outside.write(output.decode(buffer, { stream: true }));
            return buffer.length;
          }),

    random_get(at: number, length: number) {
      const buffer = bytes(at, length);
      for (let index = 0; index < length; index++) buffer[index] = outside.randomByte();
      return 0;
    },
    emscripten_get_now: outside.now,
    emscripten_date_now: () => EPOCH_MS + outside.now(),
    clock_res_get: (_: number, at: number) => setLong(at, 1000),
    clock_time_get: (clock: number, _: bigint, at: number) =>
      setLong(at, ((clock === 0 ? EPOCH_MS : 0) + outside.now()) * 1e6),
    _tzset_js: () => {},
    _setitimer_js: () => 0,
    _gmtime_js: splitTime,
    _localtime_js: splitTime,
    _mktime_js: joinTime,
    _timegm_js: joinTime,
  };
}
