// Where on each edge its cost is written, so that no cost hides another or stands where two edges cross.
import type { Point } from "../stepping/geometry";

const MIDDLE = 0.5;
/** Shares of the way along an edge, the best first. */
const SHARES = [MIDDLE, 0.36, 0.64, 0.24, 0.76];
/** The room that a cost wants from another cost, and from another edge's line. */
const [FROM_COST, FROM_LINE] = [28, 14];
/** Each edge is compared with all the others. A larger graph is too small on the screen to be read whole. */
const MOST_EDGES = 150;

/** Gives the point at a share of the way along an edge. */
type Course = (share: number) => Point;

function distanceToLine([x, y]: Point, [[x1, y1], [x2, y2]]: readonly Point[]): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - x1 - share * dx, y - y1 - share * dy);
}

/** For each edge, the share of its way at which its cost has room, or else the most room. */
export function placeCosts(courses: readonly Course[]): number[] {
  if (courses.length > MOST_EDGES) return courses.map(() => MIDDLE);
  // A bent edge is near enough to its two halves.
  const halves = courses.map((course) => [
    [course(0), course(MIDDLE)],
    [course(MIDDLE), course(1)],
  ]);
  const placed: Point[] = [];
  return courses.map((course, edge) => {
    function roomAt(share: number): number {
      const point = course(share);
      let room = 1;
      for (const [x, y] of placed) room = Math.min(room, Math.hypot(point[0] - x, point[1] - y) / FROM_COST);
      for (const [other, lines] of halves.entries()) {
        // Standing on another's line is the lesser evil.
        if (other !== edge)
          for (const line of lines) room = Math.min(room, 0.5 + distanceToLine(point, line) / FROM_LINE / 2);
      }
      return room;
    }
    const best = SHARES.find((share) => roomAt(share) === 1) ?? SHARES.toSorted((a, b) => roomAt(b) - roomAt(a))[0];
    placed.push(course(best));
    return best;
  });
}
