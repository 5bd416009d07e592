import type { InputOf, JobName, ProgressOf, ResultOf } from "./jobs/table";
import type { Channel, Connect, Ending, Request } from "./protocol";

let lastId = 0;

interface Listener<Name extends JobName> {
  onProgress(progress: ProgressOf<Name>): void;
  onEnd(ending: Ending<ResultOf<Name>>): void;
}

/** Runs one kind of job, one at a time. A new request replaces the last, whose replies are dropped. */
export class Lane<Name extends JobName> {
  private current: { readonly id: number; readonly channel: Channel } | undefined;
  private sandbox: { readonly code: string; readonly channel: Channel } | undefined;

  /** With `keepsBots`, users' bots live on from one request to the next, as a game needs. */
  constructor(
    private readonly connect: Connect,
    private readonly name: Name,
    private readonly keepsBots = false,
    private readonly isAlwaysSandboxed = false,
  ) {}

  run(input: InputOf<Name>, bots: Request["bots"], { onProgress, onEnd }: Listener<Name>): void {
    this.stop();
    const id = ++lastId;
    const isSandboxed = this.isAlwaysSandboxed || Object.keys(bots).length > 0;
    const channel = isSandboxed ? this.sandboxFor(JSON.stringify(bots)) : this.connect("shared");
    this.current = { id, channel };
    const report = (progress: unknown): void => {
      if (this.current?.id === id) onProgress(progress as ProgressOf<Name>);
    };
    void channel.run({ id, name: this.name, input, bots }, report).then((ending) => {
      if (this.current?.id !== id) return;
      this.current = undefined;
      if (!this.keepsBots || ending.kind !== "done") this.sandbox?.channel.close();
      onEnd(ending as Ending<ResultOf<Name>>);
    });
  }

  /** Asks the job to end as `stopped`. */
  stop(): void {
    if (!this.current) return;
    const { id, channel } = this.current;
    if (channel === this.sandbox?.channel) channel.close();
    else channel.stop(id);
  }

  /** Stops the job, drops its reply, and forgets any bots. */
  cancel(): void {
    this.stop();
    this.current = undefined;
    this.sandbox?.channel.close();
  }

  private sandboxFor(code: string): Channel {
    if (this.sandbox?.code !== code || !this.sandbox.channel.isOpen) {
      this.sandbox?.channel.close();
      this.sandbox = { code, channel: this.connect("sandbox") };
    }
    return this.sandbox.channel;
  }
}
