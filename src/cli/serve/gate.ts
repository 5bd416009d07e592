const MAX_CONNECTIONS = 1000;

export function isLoopback(address: string): boolean {
  return address.startsWith("127.") || address === "::1" || address === "localhost";
}

/** Counts one listener's connections against its limits. */
export class Gate {
  private total = 0;
  private readonly byAddress = new Map<string, number>();

  constructor(private readonly maxPerAddress: number) {}

  /** Lets a connection in, or says why not. */
  enter(address: string): string | undefined {
    const fromAddress = this.byAddress.get(address) ?? 0;
    if (this.total >= MAX_CONNECTIONS) return "The server is full: it holds 1,000 connections. Try again later.";
    if (fromAddress >= this.maxPerAddress && !isLoopback(address)) {
      return `Too many connections from your address: the limit is ${this.maxPerAddress}.`;
    }
    this.total++;
    this.byAddress.set(address, fromAddress + 1);
    return undefined;
  }

  leave(address: string): void {
    const left = (this.byAddress.get(address) ?? 1) - 1;
    this.total--;
    if (left > 0) this.byAddress.set(address, left);
    else this.byAddress.delete(address);
  }
}
