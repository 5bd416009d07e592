// The race for the food that is on the field now. A node is one order in which to eat some of it, with the rivals'
// replies: each goes to the nearest food that it would not lose, again and again. Foods are known by their index.

/** The meals that each snake looks ahead. */
const MEALS = 3;
/** What a meal keeps of its worth for each tick that it lies ahead. */
const PATIENCE = 0.96;
/** What the rivals' meals, on average, count against one's own. */
const ENVY = 0.5;

/** By multiplying, which rounds the same way in every engine, as `**` need not. */
const WORTHS = [1];
function worthAt(tick: number): number {
  while (WORTHS.length <= tick) WORTHS.push(WORTHS[WORTHS.length - 1] * PATIENCE);
  return WORTHS[tick];
}

export interface Outcome {
  /** `-Infinity` if a rival gets to the first food sooner. */
  readonly worth: number;
  readonly order: readonly number[];
  /** The foods that each rival then eats. */
  readonly replies: readonly (readonly number[])[];
}

const LOST: Outcome = { worth: -Infinity, order: [], replies: [] };

export class Race {
  nodes = 0;
  /** The tick on which each food is eaten, in the order being tried. */
  private readonly eatenAt: number[];

  /** `gaps` are the ticks from each food to each other. */
  constructor(private readonly gaps: readonly (readonly number[])[]) {
    this.eatenAt = gaps.map(() => Infinity);
  }

  /** The best order that goes on with a food on a tick. `rivals` are each one's ticks to each food. */
  best(food: number, tick: number, rivals: readonly (readonly number[])[], before: readonly number[] = []): Outcome {
    this.nodes++;
    this.eatenAt[food] = tick;
    const order = [...before, food];
    let best = this.judge(order, rivals);
    if (best !== LOST && order.length < MEALS) {
      this.gaps[food].forEach((gap, next) => {
        const longer = order.includes(next) ? LOST : this.best(next, tick + gap, rivals, order);
        if (longer.worth > best.worth) best = longer;
      });
    }
    this.eatenAt[food] = Infinity;
    return best;
  }

  private judge(order: readonly number[], rivals: readonly (readonly number[])[]): Outcome {
    let worth = order.reduce((sum, food) => sum + worthAt(this.eatenAt[food]), 0);
    const replies: number[][] = [];
    for (const fromHead of rivals) {
      const reply: number[] = [];
      let ticksTo = fromHead;
      let now = 0;
      for (let food = this.nearest(ticksTo, now, reply); food >= 0; food = this.nearest(ticksTo, now, reply)) {
        if (order.includes(food)) return LOST;
        now += ticksTo[food];
        ticksTo = this.gaps[food];
        if (reply.push(food) <= MEALS) worth -= (ENVY * worthAt(now)) / rivals.length;
      }
      replies.push(reply);
    }
    return { worth, order, replies };
  }

  /** The nearest food that a rival would still find there, or -1. */
  private nearest(ticksTo: readonly number[], now: number, eaten: readonly number[]): number {
    let nearest = -1;
    for (let food = 0; food < ticksTo.length; food++) {
      if (eaten.includes(food) || this.eatenAt[food] < now + ticksTo[food]) continue;
      if (nearest < 0 || ticksTo[food] < ticksTo[nearest]) nearest = food;
    }
    return nearest;
  }
}
