// What the engine and its driver must agree on. It is both TypeScript and AssemblyScript.
//
// A place is a cell's number in a copy of the maze with a wall all round it, so that no step needs a check of bounds.

/** What `advance` returns. */
export const PAUSED = 0;
export const SOLVED = 1;
export const EXHAUSTED = 2;

// Memory holds these lists, each with room for the largest maze, and then a byte for each place, zero for a wall.
export const ROWS_WITH_GOAL = 0;
export const COLUMNS_WITH_GOAL = 8192;
/** The x and the y of each goal. */
export const GOALS = 16384;
/** The places that the last expansion reached, negated where they were already waiting. */
export const REACHED = 32768;
export const OPEN_PLACES = 262144;

/** After those come the jumps and the node of each place, and last the frontier, which grows as it must. */
export const JUMP_BYTES = 8;
export const NODE_BYTES = 16;
