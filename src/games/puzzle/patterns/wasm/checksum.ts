/** Folds the memory from `start` to `end`, in steps of 16 bytes, into a checksum. */
export function fold(sum: u64, start: u32, end: u32): u64 {
  let even = sum;
  let odd: u64 = 0;
  for (let at = start; at < end; at += 16) {
    even = rotl<u64>((even ^ load<u64>(at)) * 0x9e3779b1, 29);
    odd = rotl<u64>((odd ^ load<u64>(at, 8)) * 0x85ebca6b, 31);
  }
  return even + odd;
}
