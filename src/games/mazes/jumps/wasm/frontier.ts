// A binary heap at the end of memory. An entry is 16 bytes: f, h as a 32-bit float, and the place.

const ENTRY = 16;
const H = 8;
const PLACE = 12;
const PAGE_BITS = 16;

let base = 0;
/** In bytes, as are all positions in the heap. */
let size = 0;

export function clearFrontier(address: i32): void {
  base = address;
  size = 0;
}

export function isFrontierEmpty(): bool {
  return size === 0;
}

/** Whether an entry leaves before one with this f and h. */
function precedes(entry: i32, f: f64, h: f32): bool {
  const own = load<f64>(base + entry);
  return own < f || (own === f && load<f32>(base + entry, H) < h);
}

function copy(from: i32, to: i32): void {
  v128.store(base + to, v128.load(base + from));
}

export function push(place: i32, f: f64, h: f32): void {
  if ((base + size + ENTRY) >>> PAGE_BITS >= memory.size()) memory.grow(1 + (size >> PAGE_BITS));
  let hole = size;
  size += ENTRY;
  while (hole > 0) {
    const parent = ((hole - ENTRY) >> 1) & -ENTRY;
    if (precedes(parent, f, h)) break;
    copy(parent, hole);
    hole = parent;
  }
  store<f64>(base + hole, f);
  store<f32>(base + hole, h, H);
  store<i32>(base + hole, place, PLACE);
}

export function pop(): i32 {
  const first = load<i32>(base, PLACE);
  size -= ENTRY;
  const f = load<f64>(base + size);
  const h = load<f32>(base + size, H);
  let hole = 0;
  for (let child = ENTRY; child < size; child = 2 * hole + ENTRY) {
    if (child + ENTRY < size && precedes(child + ENTRY, load<f64>(base + child), load<f32>(base + child, H)))
      child += ENTRY;
    if (!precedes(child, f, h)) break;
    copy(child, hole);
    hole = child;
  }
  copy(size, hole);
  return first;
}
