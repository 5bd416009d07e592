// JavaScript in QuickJS, which has no page, network or storage to offer a bot.
import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSWASMModule,
  type SuccessOrFail,
} from "quickjs-emscripten-core";
import { BOT_LIMITS, BotError, type RunningBot } from "../../games/bot";
import type { Host, Program, Runtime, Thread } from "../runtime";
import { BOT_FILE, faultAt, faultOf, OUT_OF_MEMORY, outOfBudget, TOO_DEEP } from "./faults";
import { CappedMemory } from "./memory";
import { Meter } from "./meter";
import { PRELUDE } from "./prelude";

export async function loadJavaScript({ pulse, interpreterOf }: Thread): Promise<Runtime> {
  const memory = new CappedMemory();
  const meter = new Meter(pulse);
  const wasmModule = await interpreterOf?.("javascript");
  const interpreter = await newQuickJSWASMModuleFromVariant(newVariant(release, { wasmMemory: memory, wasmModule }));
  return {
    start: (program, host) => startBot(interpreter, program, host, meter, memory),
    budgetUsed: () => meter.largestShare,
  };
}

function startBot(
  interpreter: QuickJSWASMModule,
  { name, source, functionName, callSteps }: Program,
  host: Host,
  meter: Meter,
  memory: CappedMemory,
): RunningBot {
  const runtime = interpreter.newRuntime();
  runtime.setMaxStackSize(BOT_LIMITS.stackBytes);
  runtime.setInterruptHandler(() => meter.countInterrupt());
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

  function enter(run: () => SuccessOrFail<QuickJSHandle, QuickJSHandle>, isParsing = false): QuickJSHandle {
    if (wreck) throw wreck;
    meter.startCall(callSteps);
    memory.hasRunOut = false;
    let thrown: unknown;
    try {
      const result = run();
      if (!result.error && !meter.isSpent) return result.value;
      thrown = result.error && vm.dump(result.error);
    } catch (crash) {
      // The interpreter itself has hit the end of its memory, or of the host's stack, which is short in a Web Worker.
      const isTooDeep = crash instanceof RangeError && !memory.hasRunOut;
      wreck = isTooDeep ? faultAt(name, TOO_DEEP, abandonedStack()) : faultAt(name, OUT_OF_MEMORY);
      throw wreck;
    }
    throw meter.isSpent ? outOfBudget(name) : faultOf(name, thrown, { isParsing, hasRunOutOfMemory: memory.hasRunOut });
  }

  const print = vm.newFunction("print", (line) => {
    meter.countHostCall();
    host.print(vm.getString(line));
  });
  const random = vm.newFunction("random", () => {
    meter.countHostCall();
    return vm.newNumber(host.random.fraction());
  });
  const remaining = vm.newFunction("remaining", () => {
    meter.countHostCall();
    return vm.newNumber(1 - meter.share);
  });
  const prelude = enter(() => vm.evalCode(PRELUDE, "prelude.js"));
  const bridge = enter(() => vm.callFunction(prelude, vm.undefined, print, random, remaining));
  enter(() => vm.evalCode(source, BOT_FILE, { type: "global", compileOnly: true }), true).dispose();
  enter(() => vm.evalCode(source, BOT_FILE, { type: "global" }));

  const bot = enter(() => vm.evalCode(`typeof ${functionName} === "function" && ${functionName}`));
  if (vm.typeof(bot) !== "function") throw new BotError(`${name} has no function named ${functionName}.`);

  function cross(target: QuickJSHandle, value: unknown): unknown {
    const send = (json: QuickJSHandle): SuccessOrFail<QuickJSHandle, QuickJSHandle> =>
      vm.callFunction(bridge, vm.undefined, target, json);
    const answer = enter(() => vm.newString(JSON.stringify(value)).consume(send)).consume((text) => vm.getString(text));
    const rest = answer.slice(1);
    return answer[0] === "n" ? Number(rest) : answer[0] === "s" ? rest : { shown: rest };
  }

  return {
    call: (...values) => cross(bot, values),
    bind: (value) => void cross(vm.undefined, value),
    reject(value, reason) {
      const shown = (value as { shown?: string }).shown ?? JSON.stringify(value);
      return new BotError(`${name}: ${functionName} returned ${shown.slice(0, 60)}, ${reason}.`);
    },
  };
}
