import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSWASMModule,
  type SuccessOrFail,
} from "quickjs-emscripten-core";
import { type Random, seeded } from "../../games/random";
import { BOT_LIMITS, type BotCode, BotError, type BotKind, type Bots, type RunningBot } from "../bot";
import { BOT_FILE, faultOf, OUT_OF_MEMORY, TOO_DEEP } from "./faults";
import { PRELUDE } from "./prelude";

const FUNCTION_NAMES: Record<BotKind, string> = { tictactoe: "move", puzzle: "estimate", snake: "turn" };
const PAGE_BYTES = 65536;
const PULSE_MS = 250;

interface Host {
  readonly random: Random;
  print(line: string): void;
  /** Told before every stretch of the bot's code. */
  onEnter(): void;
  isMemoryFull(): boolean;
}

/** Users' bots in QuickJS, which has no page, network or storage to offer them. Its worker is thrown away whole. */
export async function createSandbox(
  codes: Readonly<Record<string, BotCode>>,
  pulse: () => void,
  wasmLocation?: string,
): Promise<Bots> {
  // The interpreter's own limit misses much of what it allocates. A maximum on its memory misses nothing.
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: BOT_LIMITS.memoryBytes / PAGE_BYTES });
  const interpreter = await newQuickJSWASMModuleFromVariant(newVariant(release, { wasmMemory, wasmLocation }));
  const running = new Map<string, RunningBot>();
  const logs: string[] = [];
  let printed = 0;
  let pulsedAt = -Infinity;

  function print(line: string): void {
    if (++printed <= BOT_LIMITS.logLines) logs.push(line.slice(0, BOT_LIMITS.logLineLength));
    else if (printed === BOT_LIMITS.logLines + 1) logs.push(`(The log ends here, after ${BOT_LIMITS.logLines} lines.)`);
  }

  function onEnter(): void {
    if (performance.now() - pulsedAt < PULSE_MS) return;
    pulsedAt = performance.now();
    pulse();
  }

  const isMemoryFull = (): boolean => wasmMemory.buffer.byteLength > BOT_LIMITS.memoryBytes * 0.9;
  return {
    start(choice, seed, seat = 0) {
      const key = `${choice} ${seed} ${seat}`;
      const host = { random: seeded(seed, seat), print, onEnter, isMemoryFull };
      const bot = running.get(key) ?? startBot(interpreter, codes[choice], host);
      running.set(key, bot);
      return bot;
    },
    takeLogs: () => logs.splice(0),
  };
}

function startBot(interpreter: QuickJSWASMModule, { kind, name, source }: BotCode, host: Host): RunningBot {
  const runtime = interpreter.newRuntime();
  let deadline = Infinity;
  runtime.setMaxStackSize(BOT_LIMITS.stackBytes);
  runtime.setInterruptHandler(() => performance.now() > deadline);
  const vm = runtime.newContext();

  function enter(run: () => SuccessOrFail<QuickJSHandle, QuickJSHandle>): QuickJSHandle {
    host.onEnter();
    deadline = performance.now() + BOT_LIMITS.callMs;
    let thrown: unknown;
    try {
      const result = run();
      if (!result.error) return result.value;
      thrown = vm.dump(result.error);
    } catch (crash) {
      // The interpreter itself has hit the host's stack or the end of its memory.
      throw new BotError(`${name} ${crash instanceof RangeError && !host.isMemoryFull() ? TOO_DEEP : OUT_OF_MEMORY}`);
    }
    throw faultOf(name, thrown);
  }

  const print = vm.newFunction("print", (line) => host.print(vm.getString(line)));
  const random = vm.newFunction("random", () => vm.newNumber(host.random.fraction()));
  const prelude = enter(() => vm.evalCode(PRELUDE, "prelude.js"));
  const bridge = enter(() => vm.callFunction(prelude, vm.undefined, print, random));
  enter(() => vm.evalCode(source, BOT_FILE, { type: "global" }));

  const functionName = FUNCTION_NAMES[kind];
  const bot = enter(() => vm.evalCode(`typeof ${functionName} === "function" && ${functionName}`));
  if (vm.typeof(bot) !== "function") throw new BotError(`${name} has no function named ${functionName}.`);

  function cross(target: QuickJSHandle, value: unknown): unknown {
    const send = (json: QuickJSHandle): SuccessOrFail<QuickJSHandle, QuickJSHandle> =>
      vm.callFunction(bridge, vm.undefined, target, json);
    return JSON.parse(
      enter(() => vm.newString(JSON.stringify(value)).consume(send)).consume((json) => vm.getString(json)),
    );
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
