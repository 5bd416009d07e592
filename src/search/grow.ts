type Column = Uint8Array | Int32Array | Float32Array | Float64Array;

/** A copy of a typed array with twice the room. */
export function doubled<T extends Column>(column: T): T {
  const larger = new (column.constructor as new (length: number) => T)(column.length * 2);
  larger.set(column);
  return larger;
}
