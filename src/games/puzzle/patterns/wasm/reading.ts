import { GROUPS, MAX_GROUP, MAX_ORDERS, NEIGHBOURS, SHAPES, SHIFTED } from "../layout";

/** The reading after one of the group's tiles moves, supposing that the move raises its value. */
function moved(reading: u32, from: u32, to: u32): u32 {
  const others = (reading >> 16) ^ (1 << from);
  const shift = popcnt(others & ((1 << from) - 1)) * MAX_GROUP + popcnt(others & ((1 << to) - 1));
  const order: u32 = load<u16>((shift * MAX_ORDERS + ((reading & 0xffff) >> 2)) * 2, SHIFTED);
  return ((others | (1 << to)) << 16) | (order << 2) | ((reading + 1) & 3);
}

function shapeOf(reading: u32, blank: u32): u32 {
  return load<u16>(((reading >> 16) * 16 + blank) * 2, SHAPES);
}

/** The number of the bit that the group's table holds for a reading. */
function bitFor(reading: u32, blank: u32, group: u32): u32 {
  const first = load<u32>(group * 8, GROUPS);
  return first + shapeOf(reading, blank) * load<u32>(group * 8, GROUPS + 4) + ((reading & 0xffff) >> 2);
}

/** 2 if the table contradicts the reading's phase, and otherwise 0. After `moved`, 2 means that the value fell. */
function correction(reading: u32, bit: u32): u32 {
  return (((u32(load<u8>(bit >> 3)) >> (bit & 7)) << 1) ^ reading) & 2;
}

/** Completes a reading of which the phase's high bit is not yet known. */
export function withPhase(reading: u32, blank: u32, group: u32): u32 {
  return reading ^ correction(reading, bitFor(reading, blank, group));
}

/** A group's whole value, found by walking downhill until no move leads lower. */
export function wholeValue(start: u32, startBlank: u32, group: u32): u32 {
  let reading = start;
  let blank = startBlank;
  let value = 0;
  for (let tiles = reading >> 16; tiles !== 0; ) {
    const from = ctz(tiles);
    tiles &= tiles - 1;
    for (let exits = load<u32>(from * 4, NEIGHBOURS) & ~(reading >> 16); exits !== 0; exits &= exits - 1) {
      if (shapeOf(reading, ctz(exits)) !== shapeOf(reading, blank)) continue;
      const next = moved(reading, from, ctz(exits));
      if (correction(next, bitFor(next, from, group)) === 0) continue;
      reading = next ^ 2;
      blank = from;
      tiles = reading >> 16;
      value++;
      break;
    }
  }
  return value;
}
