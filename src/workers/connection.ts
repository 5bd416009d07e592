import { type Remote, wrap } from "comlink";
import { BOT_LIMITS } from "../games/bot";
import { STUCK } from "../sandbox/watchdog";
import type { Channel, Connect, Ending, Fault, OnLoading, Request, Signal, WorkerApi } from "./protocol";

const LOAD_FAULT: Fault = {
  message: "The worker that does the thinking could not be loaded. Check the connection.",
  isTransient: true,
};

const STUCK_FAULT: Fault = {
  message: `The bot ${STUCK}`,
};

interface Pending {
  onProgress(progress: unknown): void;
  end(ending: Ending<unknown>): void;
}

/** Comlink alone would wait for ever on a worker that has died; this ends its jobs. */
class Connection implements Channel {
  isOpen = true;
  private readonly api: Remote<WorkerApi>;
  private readonly pending = new Map<number, Pending>();
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly worker: Worker,
    onLoadFault: () => void,
    private readonly onLoading?: OnLoading,
  ) {
    this.api = wrap<WorkerApi>(worker);
    worker.addEventListener("error", () => {
      this.close({ kind: "failed", fault: LOAD_FAULT });
      onLoadFault();
    });
    worker.addEventListener("message", ({ data }: MessageEvent<Signal>) => {
      if (data.signal === "loading") return onLoading?.(data.percent);
      if (data.signal === "progress") this.pending.get(data.request)?.onProgress(data.progress);
      if (data.signal !== "pulse" && this.watchdog === undefined) return;
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(() => this.close({ kind: "failed", fault: STUCK_FAULT }), BOT_LIMITS.silenceMs);
    });
  }

  async run(request: Request, onProgress: Pending["onProgress"]): Promise<Ending<unknown>> {
    const ending = await new Promise<Ending<unknown>>((end) => {
      this.pending.set(request.id, { onProgress, end });
      this.api.run(request).then(end, (error) => end({ kind: "failed", fault: { message: String(error) } }));
    });
    this.pending.delete(request.id);
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    return ending;
  }

  stop(id: number): void {
    void this.api.stop(id);
  }

  close(ending: Ending<unknown> = { kind: "stopped" }): void {
    this.isOpen = false;
    this.worker.terminate();
    this.onLoading?.();
    for (const { end } of this.pending.values()) end(ending);
  }
}

export function connectToWorkers(onLoadFault: () => void, onLoading: OnLoading): Connect {
  let shared: Connection | undefined;
  return (kind) => {
    if (kind === "sandbox")
      return new Connection(
        new Worker(new URL("./sandbox.worker.ts", import.meta.url), { type: "module" }),
        onLoadFault,
        onLoading,
      );
    if (!shared?.isOpen)
      shared = new Connection(
        new Worker(new URL("./main.worker.ts", import.meta.url), { type: "module" }),
        onLoadFault,
      );
    return shared;
  };
}
