// Pyodide's build of CPython, through Python's C API. None of Pyodide's JavaScript is loaded: that is a bridge to the
// host, with a shell, files and sockets behind it.
import { type Outside, refusal, systemCalls } from "./system";

export const PAGE_BYTES = 65_536;

export interface Surroundings extends Outside {
  readonly maxBytes: number;
  /** Python asks this after a fixed amount of work. True raises SIGINT in it. */
  poll(): boolean;
}

type Pointer = number;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  readonly Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  __wasm_call_ctors(): void;
  malloc(bytes: number): Pointer;
  free(at: Pointer): void;
  Py_InitializeEx(handlesSignals: number): void;
  Py_DecRef(object: Pointer): void;
  PyRun_SimpleString(code: Pointer): number;
  PySys_GetObject(name: Pointer): Pointer;
  PyObject_CallOneArg(callee: Pointer, argument: Pointer): Pointer;
  PyUnicode_FromString(text: Pointer): Pointer;
  PyBytes_AsString(bytes: Pointer): Pointer;
  PyBytes_Size(bytes: Pointer): number;
}

/** The build drops all others. */
export const EXPORTS: readonly (keyof Exports)[] = [
  "memory",
  "__indirect_function_table",
  "Py_EMSCRIPTEN_SIGNAL_HANDLING",
  "__wasm_call_ctors",
  "malloc",
  "free",
  "Py_InitializeEx",
  "Py_DecRef",
  "PyRun_SimpleString",
  "PySys_GetObject",
  "PyObject_CallOneArg",
  "PyUnicode_FromString",
  "PyBytes_AsString",
  "PyBytes_Size",
];

const SIGINT = 2;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Interpreter {
  /** Whether the last request for more memory was refused. */
  hasRunOut = false;
  private readonly c: Exports;
  private server: Pointer | undefined;

  constructor(module: WebAssembly.Module, surroundings: Surroundings) {
    const allowed: Record<string, unknown> = {
      ...systemCalls(() => this.memory.buffer, surroundings),
      emscripten_get_heap_max: () => surroundings.maxBytes,
      emscripten_resize_heap: (bytes: number) => this.grow(bytes >>> 0, surroundings.maxBytes),
      _Py_CheckEmscriptenSignals_Helper: () => (surroundings.poll() ? SIGINT : 0),
      // The bridge makes a table as it starts, and never gets to use it.
      __hiwire_deduplicate_new: () => null,
      // Python calls C functions with more arguments than some take, which only JavaScript may do.
      _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) => {
        functions[index] ??= this.c.__indirect_function_table.get(index);
        return functions[index](a, b, c);
      },
    };
    const functions: ((...numbers: number[]) => number)[] = [];
    const imports: Record<string, Record<string, unknown>> = {};
    for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
      imports[group] ??= {};
      imports[group][name] =
        kind === "global"
          ? new WebAssembly.Global({ value: "i32", mutable: true })
          : (allowed[name] ?? refusal(group, name));
    }
    this.c = new WebAssembly.Instance(module, imports as WebAssembly.Imports).exports as unknown as Exports;
  }

  get memory(): WebAssembly.Memory {
    return this.c.memory;
  }

  /** Starts Python from nothing, which takes seconds. `driver` leaves the function that `ask` calls in `sys.serve`. */
  boot(driver: string): void {
    this.c.__wasm_call_ctors();
    this.c.Py_InitializeEx(1);
    if (this.withText(driver, this.c.PyRun_SimpleString) !== 0) throw new Error("Python's driver failed");
    new DataView(this.memory.buffer).setInt32(this.c.Py_EMSCRIPTEN_SIGNAL_HANDLING.value, 1, true);
  }

  /** The driver's reply, if it could make one. */
  ask(request: string): string | undefined {
    const { c } = this;
    this.server ??= this.withText("serve", c.PySys_GetObject);
    const argument = this.withText(request, c.PyUnicode_FromString);
    const reply = argument && c.PyObject_CallOneArg(this.server, argument);
    if (!reply) return undefined;
    const text = decoder.decode(new Uint8Array(this.memory.buffer, c.PyBytes_AsString(reply), c.PyBytes_Size(reply)));
    c.Py_DecRef(argument);
    c.Py_DecRef(reply);
    return text;
  }

  private withText(text: string, use: (at: Pointer) => number): number {
    const bytes = encoder.encode(`${text}\0`);
    const at = this.c.malloc(bytes.length);
    if (!at) return 0;
    new Uint8Array(this.memory.buffer).set(bytes, at);
    const result = use(at);
    this.c.free(at);
    return result;
  }

  private grow(bytes: number, maxBytes: number): boolean {
    this.hasRunOut = bytes > maxBytes;
    if (this.hasRunOut) return false;
    const size = this.memory.buffer.byteLength;
    this.memory.grow(Math.ceil((Math.min(maxBytes, Math.max(bytes, size * 1.25)) - size) / PAGE_BYTES));
    return true;
  }
}
