// Python, with an interpreter of its own for each bot.
import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { BOT_LIMITS, type BotError, type RunningBot } from "../../games/bot";
import { ENDED, faultAt, noFunction, OUT_OF_BUDGET, OUT_OF_MEMORY, type Place, rejection, TOO_DEEP } from "../faults";
import { Meter } from "../meter";
import type { Host, Program, Runtime, Thread } from "../runtime";
import { type Image, restore } from "./image";
import { Interpreter, PAGE_BYTES } from "./interpreter";

/** Python polls about once in 50 loops and calls. The same alpha-beta then takes the same share in both languages. */
const STEPS_PER_POLL = 250;
const POLLS_PER_COUNT = 40;
/** A bot whose budget is spent has this long to say which line it was on. */
const POLLS_OF_GRACE = 200;

const PLACE = { file: v.optional(v.string()), line: v.optional(v.pipe(v.number(), v.integer())) };
const FaultSchema = v.object({
  kind: v.picklist(["syntax", "memory", "import", "raised"]),
  text: v.optional(v.string()),
  ...PLACE,
});
const PlaceSchema = v.pipe(v.string(), v.parseJson(), v.object(PLACE));

export async function loadPython({ pulse, interpreters }: Thread): Promise<Runtime> {
  if (!interpreters) throw new Error("this thread was given no Python");
  const image = await interpreters.python();
  const meter = new Meter(pulse);
  return { start: (program, host) => startBot(image, program, host, meter), budgetUsed: () => meter.largestShare };
}

function wordsFor({ kind, text }: v.InferOutput<typeof FaultSchema>): string {
  if (kind === "syntax") return `has a syntax error: ${text}`;
  if (kind === "memory") return OUT_OF_MEMORY;
  if (kind === "import")
    return `imports ${text}, which is not available. A bot has Python's standard library and the files of its own folder.`;
  return `raised ${text}`;
}

/** Thrown through the interpreter, where no `except` can catch it. */
class Stop {
  constructor(readonly place?: Place) {}
}

function startBot(image: Image, program: Program, host: Host, meter: Meter): RunningBot {
  /** None after it was stopped in the middle of a call. The next call then starts the bot afresh. */
  let interpreter: Interpreter | undefined;
  let bound: unknown[] = [];
  let unfinishedLine = "";
  let polls = 0;
  let pollsSinceSpent = 0;

  function write(text: string): void {
    if (pollsSinceSpent > 0) {
      const place = v.safeParse(PlaceSchema, text);
      if (place.success) throw new Stop(place.output);
    }
    meter.countHostCall();
    const lines = text.split("\n");
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = (lines.pop() as string).slice(0, BOT_LIMITS.logLineLength);
    for (const line of lines) host.print(line);
  }

  function poll(): boolean {
    if (++polls % POLLS_PER_COUNT === 0) meter.count(STEPS_PER_POLL * POLLS_PER_COUNT);
    if (!meter.isSpent) return false;
    if (++pollsSinceSpent > POLLS_OF_GRACE) throw new Stop();
    return pollsSinceSpent === 1;
  }

  /** `time.sleep` reads the clock until it has passed, and never polls. */
  function now(): number {
    meter.countHostCall();
    poll();
    return meter.clock;
  }

  function start(): Interpreter {
    const started = new Interpreter(image.code, {
      library: image.library,
      maxBytes: image.size * PAGE_BYTES + BOT_LIMITS.memoryBytes,
      write,
      poll,
      now,
      randomByte: () => host.random.below(256),
      remaining: () => 1 - meter.share,
    });
    restore(image, started.memory);
    const { main, files, glue } = program;
    send(started, ["load", host.random.below(MAX_SEED + 1), main, files, glue?.beside ?? {}, glue?.source ?? null]);
    if (bound.length > 0) send(started, ["bind", ...bound]);
    return started;
  }

  function send(to: Interpreter, request: unknown[]): unknown {
    const budget = request[0] === "ask" ? program.askBudget : undefined;
    meter.startCall(budget?.steps ?? program.callSteps, budget?.ms);
    polls = pollsSinceSpent = 0;
    to.hasRunOut = false;
    let reply: { value?: unknown; fault?: v.InferOutput<typeof FaultSchema> };
    try {
      const { value, fault } = JSON.parse(to.ask(JSON.stringify(request)) as string);
      if (meter.isSpent) throw new Stop();
      reply = { value, fault: fault && v.parse(FaultSchema, fault) };
    } catch (crash) {
      interpreter = undefined;
      throw faultOfCrash(crash, to.hasRunOut);
    } finally {
      if (unfinishedLine) host.print(unfinishedLine);
      unfinishedLine = "";
    }
    if (reply.fault) throw faultAt(program, wordsFor(reply.fault), reply.fault);
    return reply.value;
  }

  function faultOfCrash(crash: unknown, hasRunOut: boolean): BotError {
    if (crash instanceof Stop) return faultAt(program, OUT_OF_BUDGET, crash.place);
    if (hasRunOut) return faultAt(program, OUT_OF_MEMORY);
    // The host's own stack has ended, which Firefox calls an InternalError.
    if (/stack|recursion/.test(String(crash))) return faultAt(program, TOO_DEEP);
    return faultAt(program, ENDED);
  }

  function order(...request: unknown[]): unknown {
    interpreter ??= start();
    return send(interpreter, request);
  }

  if (order("has", program.functionName) !== true) throw noFunction(program);
  return {
    call: (...values) => order("call", program.functionName, values),
    ask: (functionName, ...values) => order("ask", functionName, values),
    bind(value) {
      order("bind", value);
      bound = [value];
    },
    reject: (value, reason) => rejection(program, value, reason),
  };
}
