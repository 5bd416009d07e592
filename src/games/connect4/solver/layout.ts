// What the engine and its driver must agree on. It is both TypeScript and AssemblyScript.

/** What a search returns when its nodes have run out. */
export const PAUSED = 99;

// Memory holds 64 bytes for each count of stones three times over, and then two tables of 8 bytes an entry.
/** Where a paused search was: the position's key, the bar, how many moves had failed, and their best score. */
export const BOOKMARKS = 0;
export const MOVES = 4096;
export const THREATS = 8192;
export const LATE_TABLE = 1 << 16;
export const LATE_TABLE_BITS = 15;
export const EARLY_TABLE = LATE_TABLE + (8 << LATE_TABLE_BITS);
