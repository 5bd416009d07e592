// Where things lie in the engine's memory, in bytes. Both TypeScript and the AssemblyScript of wasm/ import this file.
//
// A reading is all that a search tracks of a group, in one word: `cells << 16 | order << 2 | phase`. The cells are a
// mask, the order is as in orders.ts, and the phase is the group's value modulo 4.

export const MAX_GROUP = 7;
export const MAX_ORDERS = 5040;
export const MAX_GROUPS = 3;
export const MAX_VIEWS = 4;

// A node of the search. A vector has a word for each view.
export const NODE_SIZE = 64;
/** A vector of readings for each group. */
export const READINGS = 0;
/** The board, four bits a cell. */
export const BOARD = 48;
/** A byte for each view: the bound, less the moves made and the view's estimate. */
export const SLACKS = 56;
/** The move that led here, as pruning.ts writes it. */
export const MOVE = 60;

// The search under way, from address 0 to the end of its deepest level.
export const DEPTH = 0;
/** What the last call has generated and expanded. */
export const NODES = 4;
export const EXPANDED = 8;
/** For each view, a byte a cell for its symmetry, then a byte a tile for its group. */
export const VIEWS = 16;
export const VIEW_SIZE = 32;
/** For each depth, two addresses: of its next node to expand, and of its nodes' end. */
export const LEVELS = 256;
/** The nodes, level after level. A level has at most 256, and a solution has fewer than 120 moves. */
export const STACK = 2048;

/** What the engine keeps to itself. */
export const SCRATCH = 2097152;

// The tables, just as a file holds them.
export const IMAGE = SCRATCH + 65536;
/** For each group, the number of its table's first bit, and the bits that a shape takes. */
export const GROUPS = IMAGE + 0;
/** For each cell, a mask of its neighbours. */
export const NEIGHBOURS = IMAGE + 64;
/** For each cell, a move that begins a search with the blank there. */
export const STARTS = IMAGE + 128;
/** A shape's number, in 16 bits at `cells * 16 +` the blank's cell. */
export const SHAPES = IMAGE + 256;
/** The order after a shift, in 16 bits at `shift * MAX_ORDERS + order`. */
export const SHIFTED = SHAPES + 65536 * 32;
/** The automaton's moves. The groups' tables follow them. */
export const MOVES = SHIFTED + MAX_GROUP * MAX_GROUP * MAX_ORDERS * 2;

export const PAUSED = 0;
export const SOLVED = 1;
export const EXHAUSTED = 2;
