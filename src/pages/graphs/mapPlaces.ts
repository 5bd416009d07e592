import type { Graph } from "../../games/graphs/graph";
import { pillWidth } from "../../views/stepping/geometry";
import type { Places } from "../../workers/jobs/placement";

/** The room that a node takes beside its name, and with its captions from top to bottom. */
const [MARGIN, HEIGHT] = [24, 88];
/** One pair of near neighbours must not spread a map further than this many times what the usual node needs. */
const MOST_SPREAD = 2;

/** Where the nodes that have places are drawn: north up, and just far enough apart that none covers another. */
export function placesOnMap({ nodes }: Graph): Places {
  const placed = nodes.flatMap(({ name, at }) => (at ? [{ name, x: at[0], y: -at[1], width: pillWidth(name) }] : []));
  const needs = placed.map((node) =>
    placed.reduce((most, { x, y, width }) => {
      const need = Math.min(((node.width + width) / 2 + MARGIN) / Math.abs(node.x - x), HEIGHT / Math.abs(node.y - y));
      return Number.isFinite(need) ? Math.max(most, need) : most;
    }, 0),
  );
  needs.sort((a, b) => a - b);
  const scale = Math.min(needs[needs.length - 1], MOST_SPREAD * needs[needs.length >> 1]) || 1;
  return placed.map(({ name, x, y }) => [
    name,
    Math.round((x - placed[0].x) * scale),
    Math.round((y - placed[0].y) * scale),
  ]);
}
