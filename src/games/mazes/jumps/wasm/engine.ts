// Jump point search (Harabor and Grastien, 2011), with a table of jumps and no nodes at the bends (2014), in
// AssemblyScript. `../search.ts` drives it.
//
// Of all the equally short ways across open ground it tries only the one that goes diagonally first, and so only the
// corners of walls become nodes of its A*. From a node it sweeps along a diagonal, and jumps straight from each cell
// that it passes. With four moves, the sweeps are vertical and the jumps horizontal.
import { EXHAUSTED, JUMP_BYTES, NODE_BYTES, OPEN_PLACES, PAUSED, REACHED, SOLVED } from "../layout";
import { clearFrontier, isFrontierEmpty, pop, push } from "./frontier";
import { distanceToGoal, isInLineWithGoal, stepsToGoal } from "./goals";
import { EAST, fillTable, isOpen, jumpFrom, NORTH, SOUTH, WEST } from "./table";

export { addGoal, clearGoals } from "./goals";

// A node is its g, then its parent, then a mark. The mark's two lowest bits are the direction in which it was reached.
const PARENT = 8;
const MARK = 12;
const DIRECTION_BITS = 3;
/** A node's mark is `waiting` in the frontier, and this much more once expanded. Anything less is an earlier query's. */
const EXPANDED = 4;
/** The start's parent. No open cell has this place. */
const NOWHERE = 0;

let stride = 0;
let nodes = 0;
let frontier = 0;
let hasDiagonals = false;
let diagonal: f64 = 0;
let shorterCounts: f64 = 0;
let weight: f64 = 1;

let waiting = 0;
let current = 0;
let expanded = 0;
let generated: f64 = 0;
let reached = REACHED;

/** Works out the jumps of the maze that is in memory. */
export function prepare(width: i32, height: i32): void {
  stride = width + 2;
  const places = stride * (height + 2);
  const jumps = (OPEN_PLACES + places + 15) & -16;
  nodes = (jumps + places * JUMP_BYTES + 15) & -16;
  frontier = nodes + places * NODE_BYTES;
  fillTable(jumps, stride, height + 2);
}

export function configure(moves: i32, diagonalCost: f64, shorterSideCounts: f64, weightOfH: f64): void {
  hasDiagonals = moves === 8;
  diagonal = diagonalCost;
  shorterCounts = shorterSideCounts;
  weight = weightOfH;
}

export function begin(x: i32, y: i32): void {
  waiting += 2 * EXPANDED;
  current = NOWHERE;
  expanded = 0;
  generated = 0;
  reached = REACHED;
  clearFrontier(frontier);
  reach(x, y, 0, NORTH);
}

/** Takes so many nodes from the frontier, unless the search ends first. */
export function advance(most: i32): i32 {
  for (const until = expanded + most; expanded < until; ) {
    if (isFrontierEmpty()) return EXHAUSTED;
    current = pop();
    const node = nodeAt(current);
    const mark = load<i32>(node, MARK);
    if (mark >= waiting + EXPANDED) continue;
    store<i32>(node, mark + EXPANDED, MARK);
    const y = current / stride;
    const x = current - y * stride;
    if (isInLineWithGoal(x, y) && stepsToGoal(x, y, 1, 0) === 0) return SOLVED;
    reached = REACHED;
    if (expanded++ === 0) leaveStart(x, y);
    else goOn(x, y, load<f64>(node), mark & DIRECTION_BITS);
  }
  return PAUSED;
}

export function lastTaken(): i32 {
  return current;
}

export function parentOf(place: i32): i32 {
  return load<i32>(nodeAt(place), PARENT);
}

export function expandedSoFar(): i32 {
  return expanded;
}

export function generatedSoFar(): f64 {
  return generated;
}

/** The places that the last expansion reached, and then zero. */
export function reachedAt(index: i32): i32 {
  return REACHED + 4 * index < reached ? load<i32>(4 * index, REACHED) : 0;
}

function nodeAt(place: i32): i32 {
  return nodes + place * NODE_BYTES;
}

function acrossOf(direction: i32): i32 {
  return direction & 1 ? 2 - direction : 0;
}

function downOf(direction: i32): i32 {
  return direction & 1 ? 0 : direction - 1;
}

function offsetOf(direction: i32): i32 {
  return downOf(direction) * stride + acrossOf(direction);
}

function leaveStart(x: i32, y: i32): void {
  jump(x, y, 0, EAST);
  jump(x, y, 0, WEST);
  for (let side = NORTH; side <= SOUTH; side += 2) {
    turn(x, y, 0, EAST, side);
    if (hasDiagonals) sweepDiagonally(x, y, 0, WEST, side);
  }
}

/** Straight on, and round the end of a wall on either side. */
function goOn(x: i32, y: i32, g: f64, ahead: i32): void {
  jump(x, y, g, ahead);
  for (let quarters = 1; quarters < 4; quarters += 2) {
    const side = (ahead + quarters) & DIRECTION_BITS;
    const beside = current + offsetOf(side);
    if (isOpen(beside) && !isOpen(beside - offsetOf(ahead))) turn(x, y, g, ahead, side);
  }
}

function turn(x: i32, y: i32, g: f64, ahead: i32, side: i32): void {
  if (hasDiagonals) {
    jump(x, y, g, side);
    sweepDiagonally(x, y, g, ahead, side);
  } else sweepVertically(x, y, g, downOf(side));
}

function sweepDiagonally(x: i32, y: i32, g: f64, one: i32, other: i32): void {
  const across = acrossOf(one) + acrossOf(other);
  const down = downOf(one) + downOf(other);
  const step = down * stride + across;
  // A jump of zero has a wall next to it, which a diagonal step cannot pass.
  for (let at = y * stride + x; jumpFrom(at, one) && jumpFrom(at, other) && isOpen(at + step); ) {
    at += step;
    x += across;
    y += down;
    g += diagonal;
    const mayMeetGoal = isInLineWithGoal(x, y);
    if (mayMeetGoal || jumpFrom(at, one) > 0) jump(x, y, g, one);
    if (mayMeetGoal || jumpFrom(at, other) > 0) jump(x, y, g, other);
  }
}

function sweepVertically(x: i32, y: i32, g: f64, down: i32): void {
  for (y += down; isOpen(y * stride + x); y += down) {
    g++;
    jump(x, y, g, EAST);
    jump(x, y, g, WEST);
  }
}

function jump(x: i32, y: i32, g: f64, direction: i32): void {
  const across = acrossOf(direction);
  const down = downOf(direction);
  const entry = jumpFrom(y * stride + x, direction);
  const toGoal = isInLineWithGoal(x, y) ? stepsToGoal(x, y, across, down) : i32.MAX_VALUE;
  const steps = toGoal <= abs(entry) ? toGoal : entry;
  if (steps > 0 || toGoal === 0) reach(x + steps * across, y + steps * down, g + f64(steps), direction);
}

function reach(x: i32, y: i32, g: f64, direction: i32): void {
  const place = y * stride + x;
  const node = nodeAt(place);
  const mark = load<i32>(node, MARK);
  generated++;
  if (mark >= waiting + EXPANDED || (mark >= waiting && load<f64>(node) <= g)) return;
  store<f64>(node, g);
  store<i32>(node, current, PARENT);
  store<i32>(node, waiting + direction, MARK);
  store<i32>(reached, mark >= waiting ? -place : place);
  reached += 4;
  const h = distanceToGoal(x, y, shorterCounts);
  push(place, g + weight * h, f32(h));
}
