/** A lost challenge, a spent budget or a failed connection. */
export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;
/** As a shell reports a command that Ctrl-C has ended. */
export const EXIT_INTERRUPTED = 130;

/** An expected way to fail. The user sees its message alone. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  EISDIR: "it is a folder",
  EEXIST: "a file is in the way",
  ENOTDIR: "a file is in the way",
  EACCES: "permission denied",
  EROFS: "it is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "it is taken",
  EADDRNOTAVAIL: "this machine has no such address",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  EPIPE: "the connection was closed",
  ETIMEDOUT: "the connection timed out",
  ENOTFOUND: "the host name is unknown",
  EAI_AGAIN: "the host name could not be looked up",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** A system error in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}
