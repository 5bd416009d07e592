import { SHUTTING_DOWN } from "../../sessions/session";
import { causeOf } from "../failure";
import type { Service, Settings } from "./settings";

export interface LogEntry {
  readonly time: string;
  readonly service: Service;
  readonly address: string;
  readonly name: string;
  readonly outcome: string;
}

/** What the host needs of a session. */
export interface Client {
  name(): string;
  /** Says why, and closes the connection. */
  dismiss(cause: "idle" | "time" | "other", reason: string): void;
}

/** One session's timers and log line. */
export interface Visit {
  keepAlive(): void;
  /** Only the first outcome is logged. */
  end(outcome: string): void;
  /** Wraps a handler, so that a crash in it ends this session and no other. */
  guard<Arguments extends unknown[]>(handler: (...values: Arguments) => void): (...values: Arguments) => void;
}

/** All open sessions, over every transport. */
export class Visits {
  private readonly dismissals = new Set<() => void>();

  constructor(
    private readonly limits: Pick<Settings, "idleTimeout" | "timeLimit">,
    private readonly log: (entry: LogEntry) => void,
  ) {}

  begin(service: Service, address: string, client: Client): Visit {
    const { idleTimeout, timeLimit } = this.limits;
    const idle = setTimeout(
      () => client.dismiss("idle", `no valid input came for ${idleTimeout} s`),
      idleTimeout * 1000,
    );
    const deadline =
      timeLimit && setTimeout(() => client.dismiss("time", `a session lasts ${timeLimit} s`), timeLimit * 1000);
    const shutDown = (): void => client.dismiss("other", SHUTTING_DOWN);
    this.dismissals.add(shutDown);

    const end = (outcome: string): void => {
      if (!this.dismissals.delete(shutDown)) return;
      clearTimeout(idle);
      clearTimeout(deadline);
      this.log({ time: new Date().toISOString(), service, address, name: client.name(), outcome });
    };
    return {
      keepAlive: () => {
        if (this.dismissals.has(shutDown)) idle.refresh();
      },
      end,
      guard:
        (handler) =>
        (...values) => {
          try {
            handler(...values);
          } catch (error) {
            end(`crashed: ${causeOf(error)}`);
            client.dismiss("other", "The server hit an error in this session.");
          }
        },
    };
  }

  /** Logs what befell a connection that never became a session. */
  note(service: Service, address: string, outcome: string): void {
    this.log({ time: new Date().toISOString(), service, address, name: "", outcome });
  }

  dismissAll(): void {
    for (const dismiss of [...this.dismissals]) dismiss();
  }
}
