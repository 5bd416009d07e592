// The shapes that the drawings share, in a sheet's own units.
export type Point = readonly [x: number, y: number];

export const PILL_HEIGHT = 38;
export const NAME_SIZE = 17;
const LONGEST_NAME = 18;

export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** An estimate, as the layout runs where no font can be measured. East Asian letters are square. */
export function pillWidth(name: string): number {
  const ems = [...shortName(name)].reduce(
    (sum, letter) => sum + (letter > "\u2e7f" ? 1 : /[\p{Lu}mw]/u.test(letter) ? 0.72 : 0.55),
    0,
  );
  return Math.max(PILL_HEIGHT, Math.round(ems * NAME_SIZE + 20));
}

/** Where a line from a pill's middle towards a point leaves the pill. */
function rimOf([x, y]: Point, width: number, [toX, toY]: Point): Point {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const [radius, flat] = [PILL_HEIGHT / 2 + 2, (width - PILL_HEIGHT) / 2];
  const isThroughSide = radius * Math.abs(dx) <= flat * Math.abs(dy);
  const reach = isThroughSide
    ? radius / Math.abs(dy || 1)
    : flat * Math.abs(dx) + Math.sqrt(radius ** 2 - (flat * dy) ** 2);
  return [x + dx * reach, y + dy * reach];
}

/** An edge's line, the point at any share of its way, and its arrowhead. One that has a twin the other way is bent aside. */
export function edgeShape(
  from: Point,
  to: Point,
  widths: Point,
  isBent: boolean,
): { line: string; pointAt(share: number): Point; arrow: string } {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const bend = isBent ? 34 / (length || 1) : 0;
  const via: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * bend,
    (from[1] + to[1]) / 2 - (to[0] - from[0]) * bend,
  ];
  const [x, y] = from;
  const [start, pull, end]: Point[] =
    length === 0
      ? [
          [x - 9, y - 18],
          [x, y - 84],
          [x + 9, y - 18],
        ]
      : [rimOf(from, widths[0], via), via, rimOf(to, widths[1], via)];
  const control: Point = length === 0 || isBent ? pull : [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
  const angle = Math.atan2(end[1] - control[1], end[0] - control[0]);
  const barb = (turn: number): Point => [end[0] - 13 * Math.cos(angle + turn), end[1] - 13 * Math.sin(angle + turn)];
  const between = (axis: number, share: number): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * end[axis];
  const at = (point: Point): string => point.map((value) => value.toFixed(1)).join(" ");
  return {
    line: `M${at(start)}Q${at(control)} ${at(end)}`,
    pointAt: (share) => [between(0, share), between(1, share)],
    arrow: `M${at(end)}L${at(barb(0.42))}L${at(barb(-0.42))}z`,
  };
}
