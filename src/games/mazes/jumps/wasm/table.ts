// The straight jumps of a maze, worked out once for all its queries.
//
// Each place has four entries, for north, east, south and west. A positive entry is the distance to the next jump point:
// a cell just past the end of a wall that runs beside the way, round which a shortest path may turn. Any other entry is
// minus the number of steps that can be taken before a wall.
import { JUMP_BYTES, OPEN_PLACES } from "../layout";

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

let jumps = 0;

export function isOpen(place: i32): bool {
  return load<u8>(place, OPEN_PLACES) !== 0;
}

export function jumpFrom(place: i32, direction: i32): i32 {
  return load<i16>(jumps + place * JUMP_BYTES + 2 * direction);
}

/** `stride` and `rows` include the outer wall. */
export function fillTable(address: i32, stride: i32, rows: i32): void {
  jumps = address;
  for (let row = stride; row < stride * (rows - 1); row += stride) {
    fillRow(row + 1, row + stride - 1, NORTH, -stride, 1);
    fillRow(row + 1, row + stride - 1, WEST, -1, stride);
    fillRow(row + stride - 2, row, EAST, 1, stride);
  }
  for (let row = stride * (rows - 2); row > 0; row -= stride) fillRow(row + 1, row + stride - 1, SOUTH, stride, 1);
}

/** Each entry follows from that of the place ahead. */
function fillRow(from: i32, until: i32, direction: i32, ahead: i32, aside: i32): void {
  for (let place = from; place !== until; place += from < until ? 1 : -1) {
    const next = place + ahead;
    if (!isOpen(place) || !isOpen(next)) continue;
    const onward = jumpFrom(next, direction);
    const turns = (isOpen(next + aside) && !isOpen(place + aside)) || (isOpen(next - aside) && !isOpen(place - aside));
    store<i16>(jumps + place * JUMP_BYTES + 2 * direction, turns ? 1 : onward > 0 ? onward + 1 : onward - 1);
  }
}
