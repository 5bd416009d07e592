import { Connection } from "./connection";
import type { InputOf, JobName, ProgressOf, ResultOf } from "./jobs/table";
import type { Ending, Request } from "./protocol";

let shared: Connection | undefined;
let lastId = 0;

/** All jobs without users' bots share one worker, and so its tables. */
function sharedWorker(): Connection {
  if (!shared?.isOpen)
    shared = new Connection(new Worker(new URL("./main.worker.ts", import.meta.url), { type: "module" }));
  return shared;
}

/** Runs one kind of job, one at a time. A new request replaces the last, whose replies are dropped. */
export class Lane<Name extends JobName> {
  private current: { readonly id: number; readonly connection: Connection } | undefined;
  private sandbox: { readonly code: string; readonly connection: Connection } | undefined;

  /** With `keepsBots`, users' bots live on from one request to the next, as a game needs. */
  constructor(
    private readonly name: Name,
    private readonly keepsBots = false,
  ) {}

  /** Gives nothing if the request was replaced or cancelled. */
  async run(
    input: InputOf<Name>,
    bots: Request["bots"],
    onProgress: (progress: ProgressOf<Name>) => void,
  ): Promise<Ending<ResultOf<Name>> | undefined> {
    this.stop();
    const id = ++lastId;
    const connection = Object.keys(bots).length > 0 ? this.sandboxFor(JSON.stringify(bots)) : sharedWorker();
    this.current = { id, connection };
    const ending = await connection.run({ id, name: this.name, input, bots }, (progress) => {
      if (this.current?.id === id) onProgress(progress as ProgressOf<Name>);
    });
    if (this.current?.id !== id) return undefined;
    this.current = undefined;
    if (!this.keepsBots || ending.kind !== "done") this.sandbox?.connection.close();
    return ending as Ending<ResultOf<Name>>;
  }

  /** Asks the job to end as `stopped`. */
  stop(): void {
    if (!this.current) return;
    const { id, connection } = this.current;
    if (connection === this.sandbox?.connection) connection.close();
    else connection.stop(id);
  }

  /** Stops the job, drops its reply, and forgets any bots. */
  cancel(): void {
    this.stop();
    this.current = undefined;
    this.sandbox?.connection.close();
  }

  private sandboxFor(code: string): Connection {
    if (this.sandbox?.code !== code || !this.sandbox.connection.isOpen) {
      this.sandbox?.connection.close();
      const worker = new Worker(new URL("./sandbox.worker.ts", import.meta.url), { type: "module" });
      this.sandbox = { code, connection: new Connection(worker) };
    }
    return this.sandbox.connection;
  }
}
