// JavaScript in QuickJS, which has no page, network or storage to offer a bot.
import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSWASMModule,
  type SuccessOrFail,
} from "quickjs-emscripten-core";
import { BOT_LIMITS, type BotError, type RunningBot } from "../../games/bot";
import { faultAt, noFunction, OUT_OF_BUDGET, OUT_OF_MEMORY, rejection, TOO_DEEP } from "../faults";
import { Meter } from "../meter";
import type { Host, Program, Runtime, Thread } from "../runtime";
import { faultOf, placeIn } from "./faults";
import { CappedMemory } from "./memory";
import {
  asFunction,
  asModule,
  commonJsNames,
  HOME,
  looksLikeModule,
  MISSING_IMPORT,
  moduleOver,
  resolve,
} from "./modules";
import { PRELUDE } from "./prelude";

/** QuickJS calls its interrupt handler once in this many jumps and function calls. */
const STEPS_PER_INTERRUPT = 10_000;
/** No file of a student's has this path. */
const GLUE = "/glue";

export async function loadJavaScript({ pulse, interpreters }: Thread): Promise<Runtime> {
  const memory = new CappedMemory();
  const meter = new Meter(pulse);
  const wasmModule = await interpreters?.javascript();
  const interpreter = await newQuickJSWASMModuleFromVariant(newVariant(release, { wasmMemory: memory, wasmModule }));
  return {
    start: (program, host) => startBot(interpreter, program, host, meter, memory),
    budgetUsed: () => meter.largestShare,
  };
}

function startBot(
  interpreter: QuickJSWASMModule,
  program: Program,
  host: Host,
  meter: Meter,
  memory: CappedMemory,
): RunningBot {
  const runtime = interpreter.newRuntime();
  runtime.setMaxStackSize(BOT_LIMITS.stackBytes);
  runtime.setInterruptHandler(() => meter.count(STEPS_PER_INTERRUPT));
  const vm = runtime.newContext();

  /** Set once the interpreter has crashed under this bot, which can then run no more. */
  let wreck: BotError | undefined;

  /** A crash unwinds nothing inside the interpreter, so a new error still lists the calls that led to it. */
  function abandonedStack(): string | undefined {
    try {
      const result = vm.evalCode("null.stack", "probe.js");
      return result.error && vm.dump(result.error).stack;
    } catch {
      return undefined;
    }
  }

  function enter(
    run: () => SuccessOrFail<QuickJSHandle, QuickJSHandle>,
    { isParsing = false, isAsk = false } = {},
  ): QuickJSHandle {
    if (wreck) throw wreck;
    const budget = isAsk ? program.askBudget : undefined;
    meter.startCall(budget?.steps ?? program.callSteps, budget?.ms);
    memory.hasRunOut = false;
    let thrown: unknown;
    try {
      const result = run();
      if (!result.error && !meter.isSpent) return result.value;
      thrown = result.error && vm.dump(result.error);
    } catch (crash) {
      // The interpreter itself has hit the end of its memory, or of the host's stack, which is short in a Web Worker.
      const isTooDeep = crash instanceof RangeError && !memory.hasRunOut;
      wreck = isTooDeep ? faultAt(program, TOO_DEEP, placeIn(abandonedStack())) : faultAt(program, OUT_OF_MEMORY);
      throw wreck;
    }
    // It has no line: the interpreter knows only where the last function was called, which is seldom in the loop.
    if (meter.isSpent) throw faultAt(program, OUT_OF_BUDGET);
    throw faultOf(program, thrown, { isParsing, hasRunOutOfMemory: memory.hasRunOut });
  }

  const { main, files, glue } = program;
  const beside = Object.values(glue?.beside ?? {});
  const sources = { ...files, ...Object.fromEntries(beside.map(({ path, source }) => [path, source])) };
  const missing = (specifier: string): Error => Object.assign(new Error(specifier), { name: MISSING_IMPORT });

  function isModule(source: string): boolean {
    if (!looksLikeModule(source)) return false;
    const asScript = vm.evalCode(source, "probe.js", { type: "global", compileOnly: true });
    const isNoScript = asScript.error !== undefined;
    asScript.dispose();
    return isNoScript;
  }

  function evaluate(path: string): SuccessOrFail<QuickJSHandle, QuickJSHandle> {
    if (glue && path === GLUE)
      return vm.evalCode(asFunction(glue.source, ["bot", ...Object.keys(glue.beside)]), GLUE, { type: "global" });
    const source = sources[path];
    return isModule(source)
      ? vm.evalCode(asModule(source), HOME + path, { type: "module" })
      : vm.evalCode(asFunction(source, ["module", "exports", "require"]), HOME + path, { type: "global" });
  }

  runtime.setModuleLoader(
    (name) => {
      if (!name.startsWith(HOME)) return { error: missing(name.slice(1)) };
      const path = name.slice(HOME.length);
      return isModule(files[path]) ? files[path] : moduleOver(path, files[path]);
    },
    (from, specifier) => {
      const path = resolve(files, from.slice(HOME.length), specifier);
      return path === undefined ? `?${specifier}` : HOME + path;
    },
  );

  const hostFunctions: Parameters<typeof vm.newFunction>[1][] = [
    (line) => host.print(vm.getString(line)),
    () => vm.newNumber(host.random.fraction()),
    () => vm.newNumber(1 - meter.share),
    () => vm.newNumber(meter.clock),
    (from, specifier) => {
      const path = resolve(files, vm.getString(from), vm.getString(specifier));
      if (path === undefined) throw missing(vm.getString(specifier));
      return vm.newString(path);
    },
    (path) => evaluate(vm.getString(path)),
  ];
  const handles = hostFunctions.map((run) =>
    vm.newFunction("host", function (...values) {
      meter.countHostCall();
      return run.apply(this, values);
    }),
  );
  const prelude = enter(() => vm.evalCode(PRELUDE, "prelude.js"));
  const bridge = enter(() => vm.callFunction(prelude, vm.undefined, ...handles));

  function order(...request: unknown[]): string {
    const send = (json: QuickJSHandle): SuccessOrFail<QuickJSHandle, QuickJSHandle> =>
      vm.callFunction(bridge, vm.undefined, json);
    const reply = enter(() => vm.newString(JSON.stringify(request)).consume(send), { isAsk: request[0] === "ask" });
    return reply.consume((text) => vm.getString(text));
  }

  const source = files[main];
  if (!isModule(source)) {
    enter(() => vm.evalCode(source, HOME + main, { type: "global", compileOnly: true }), { isParsing: true }).dispose();
    order("prepareScript", main, commonJsNames(source, Object.keys(files).length === 1));
    enter(() => vm.evalCode(source, HOME + main, { type: "global" }));
  }
  order(
    "load",
    main,
    beside.map(({ path }) => path),
    glue && GLUE,
  );
  if (!order("choose", program.functionName)) throw noFunction(program);

  return {
    call(...values) {
      const answer = order("call", values);
      const rest = answer.slice(1);
      return answer[0] === "n" ? Number(rest) : answer[0] === "s" ? rest : { shown: rest };
    },
    ask: (functionName, ...values) => JSON.parse(order("ask", functionName, values)),
    bind: (value) => void order("bind", value),
    reject: (value, reason) => rejection(program, value, reason),
  };
}
