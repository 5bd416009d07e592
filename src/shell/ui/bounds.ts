export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A shape's place, and how far it reaches to the side, up and down. */
export type Reach = readonly [x: number, y: number, side: number, up: number, down: number];

export function boundsOf(shapes: readonly Reach[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y, side, up, down] of shapes.length > 0 ? shapes : [[0, 0, 1, 1, 1]]) {
    bounds.left = Math.min(bounds.left, x - side);
    bounds.right = Math.max(bounds.right, x + side);
    bounds.top = Math.min(bounds.top, y - up);
    bounds.bottom = Math.max(bounds.bottom, y + down);
  }
  return bounds;
}
