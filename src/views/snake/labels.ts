import type { Point } from "./grid";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function overlaps(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

/**
 * Puts each label above its head, or else below or beside it, inside the bounds and clear of all heads and of earlier
 * labels. One that has no such place gets none.
 */
export function placeLabels(
  labels: readonly { readonly head: Point; readonly width: number }[],
  { height, reach, bounds }: { height: number; reach: number; bounds: Point },
): (Box | undefined)[] {
  const taken: Box[] = labels.map(({ head: [x, y] }) => ({
    left: x - reach / 2,
    top: y - reach / 2,
    width: reach,
    height: reach,
  }));
  return labels.map(({ head: [x, y], width }) => {
    if (x < -reach || x > bounds[0] + reach) return undefined;
    const box = [
      [x - width / 2, y - reach - height],
      [x - width / 2, y + reach],
      [x + reach, y - height / 2],
      [x - reach - width, y - height / 2],
    ]
      .map(([left, top]) => ({
        left: Math.max(0, Math.min(bounds[0] - width, left)),
        top: Math.max(0, Math.min(bounds[1] - height, top)),
        width,
        height,
      }))
      .find((place) => taken.every((other) => !overlaps(place, other)));
    if (box) taken.push(box);
    return box;
  });
}
