// What the views make of each tile and each move, as vectors with a word for each view.
import { GROUPS, MAX_GROUPS, MAX_VIEWS, SCRATCH, VIEW_SIZE, VIEWS } from "../layout";

export const TILE_SIZE = 128;
/** For each group, all ones in the views that put the tile there. */
export const MEMBERSHIP = SCRATCH;
/** Of the tile's group: its table's first bit, and the bits that a shape takes. */
export const FIRST_BIT = MEMBERSHIP + 48;
export const SHAPE_BITS = MEMBERSHIP + 64;

/** A link is the low byte of a move: the blank's old cell and its new one. */
export const LINK_SIZE = 48;
/** The two cells, as a mask. */
export const ENDS = SCRATCH + 16 * TILE_SIZE;
/** In each half, the cells before one end. They give the tile's rank before the move and after it. */
export const BEFORE = ENDS + 16;
export const BLANK = ENDS + 32;
export const VIEWS_END = ENDS + 256 * LINK_SIZE;

export function spreadViews(): void {
  for (let view: u32 = 0; view < u32(MAX_VIEWS); view++) {
    const symmetry = VIEWS + view * VIEW_SIZE;
    for (let tile: u32 = 1; tile < 16; tile++) {
      const group: u32 = load<u8>(symmetry + tile, 16);
      const at = tile * TILE_SIZE + view * 4;
      for (let each: u32 = 0; each < u32(MAX_GROUPS); each++)
        store<i32>(at + each * 16, each === group ? -1 : 0, MEMBERSHIP);
      store<u32>(at, load<u32>(group * 8, GROUPS), FIRST_BIT);
      store<u32>(at, load<u32>(group * 8, GROUPS + 4), SHAPE_BITS);
    }
    for (let link: u32 = 0; link < 256; link++) {
      const blank: u32 = load<u8>(symmetry + (link & 15));
      const from: u32 = 1 << blank;
      const to: u32 = 1 << u32(load<u8>(symmetry + (link >> 4)));
      const at = link * LINK_SIZE + view * 4;
      store<u32>(at, from | to, ENDS);
      store<u32>(at, (from - 1) | (((to - 1) & ~from) << 16), BEFORE);
      store<u32>(at, blank, BLANK);
    }
  }
}
