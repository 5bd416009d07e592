export const MAX_CHARACTERS = 16 * 1024 * 1024;
export const MAX_EDGES = 500_000;
export const MAX_NODES = 2 * MAX_EDGES;
export const MAX_LEAVES = 1_000_000;
export const MAX_NESTING = 200;
export const MAX_NAME = 100;
/** Of a line that holds one edge. It bounds the time that the reader's patterns can take. */
export const MAX_LINE = 500;
export const MAX_NUMBER = 1e15;
/** The parser of DOT holds some 4 kB for each edge, so it is given less than the others. */
export const MAX_DOT_CHARACTERS = 2 * 1024 * 1024;
/** Each name is compared with all the others for slips in typing, in graphs that could have been typed. */
export const MAX_NAMES_COMPARED = 2000;

/** The nodes that a search may generate unless told otherwise: twice what one visit to the largest graph takes. */
export const DEFAULT_NODES = 4 * MAX_EDGES;

/** A trace ends after this many steps, or once its nodes and frontiers together hold this many entries. */
export const TRACED_STEPS = 5000;
export const TRACED_ENTRIES = 250_000;
