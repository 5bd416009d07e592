import { BOT_LIMITS } from "../../games/bot";

const PAGE_BYTES = 65536;

/** The interpreter's own limit misses much of what it allocates. A maximum on its memory misses nothing. */
export class CappedMemory extends WebAssembly.Memory {
  /** Whether the last request for more was refused. */
  hasRunOut = false;

  constructor() {
    super({ initial: 256, maximum: BOT_LIMITS.memoryBytes / PAGE_BYTES });
  }

  override grow(pages: number): number {
    this.hasRunOut = true;
    const before = super.grow(pages);
    this.hasRunOut = false;
    return before;
  }
}
