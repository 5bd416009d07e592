import { seeded } from "../../common/random";
import { range } from "../../common/range";
import { cleanName } from "../../common/text";
import { advance } from "../../games/snake/advance";
import { BOTS, botTurns } from "../../games/snake/bots";
import type { SnakeBot, SnakeBotName } from "../../games/snake/roster";
import { BOTS_REJOIN_EVERY } from "../../games/snake/roster";
import type { Death, TickEvents } from "../../games/snake/tick";
import { TurnQueue } from "../../games/snake/turnQueue";
import {
  type Direction,
  emptyWorld,
  type Field,
  MAX_SNAKES,
  snakeOf,
  TERMINAL_FIELD,
  type World,
} from "../../games/snake/world";

export interface Score {
  readonly name: string;
  readonly length: number;
}

export interface ArenaTick {
  readonly world: World;
  readonly events: TickEvents;
  readonly deaths: readonly Death[];
  /** The seats whose snakes found no free cell. */
  readonly refused: readonly number[];
  /** Present when it has changed. */
  readonly leaderboard?: readonly Score[];
}

/** A player's place in the arena, which outlasts its snakes. */
export interface Seat {
  readonly id: number;
  name: string;
  /** Asks for a snake on the next tick, unless it has one. */
  join(): void;
  turn(direction: Direction): void;
  leave(): void;
}

interface Occupant {
  readonly seat: Seat;
  readonly turns: TurnQueue;
  /** A bot joins again by itself. The arena steers a built-in one, and the holder of its seat any other. */
  readonly bot?: SnakeBotName | "outside";
  /** The name that it was given for want of one, which it may yet replace. */
  readonly defaultName?: string;
  state: "seated" | "joining" | "leaving";
}

export const ARENA_FULL = `The arena is full: it holds ${MAX_SNAKES} snakes.`;
export const NO_ROOM = "There is no free cell for a new snake.";

const LEADERBOARD_SIZE = 10;
const BOT_CYCLE: readonly SnakeBotName[] = ["astar", "greedy", "random"];
/** A snake passes through itself, so a bot left alone would grow until it covered the field. */
const BOTS_RETIRE_AT = 150;

/** One shared battle. It keeps no history and has no clock: its host calls `tick`. */
export class Arena {
  world: World;
  /** The longest that each name has been. */
  leaderboard: readonly Score[] = [];
  private readonly occupants = new Map<number, Occupant>();
  private readonly watchers = new Set<(tick: ArenaTick) => void>();
  private unnamedCount = 0;

  constructor(
    private readonly seed: readonly number[],
    bots = 0,
    field: Field = TERMINAL_FIELD,
  ) {
    this.world = emptyWorld(field);
    for (const index of range(bots)) {
      const bot = BOT_CYCLE[index % BOT_CYCLE.length];
      this.seatBot(`${bot} bot ${index + 1}`, bot);
    }
  }

  /** A seat with a snake on the way, or none if the arena is full. */
  enter(name: string): Seat | undefined {
    if (cleanName(name)) return this.sit(cleanName(name));
    const defaultName = `guest ${++this.unnamedCount}`;
    return this.sit(defaultName, { defaultName });
  }

  /** Without a built-in bot, the caller steers. */
  seatBot(name: string, bot?: SnakeBotName): Seat | undefined {
    return this.sit(name, { bot: bot ?? "outside" });
  }

  watch(watcher: (tick: ArenaTick) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  tick(): void {
    const turns = botTurns(this.world, (id) => this.botOf(id), this.seed);
    const joins: Seat[] = [];
    const leaves: number[] = [];
    for (const [id, occupant] of this.occupants) {
      if (occupant.state === "seated" && this.isMisnamed(occupant.seat)) {
        leaves.push(id);
        occupant.state = "joining";
      }
      const turn = occupant.state === "joining" ? undefined : occupant.turns.take();
      if (turn) turns.set(id, turn);
      if (occupant.bot && this.world.tick % BOTS_REJOIN_EVERY === 0) occupant.seat.join();
      if (occupant.bot && (snakeOf(this.world, id)?.body.length ?? 0) >= BOTS_RETIRE_AT) leaves.push(id);
      if (occupant.state === "joining") joins.push(occupant.seat);
      if (occupant.state === "leaving" && this.occupants.delete(id)) leaves.push(id);
      occupant.state = "seated";
    }

    const { world, events, deaths } = advance(
      this.world,
      { turns, joins, leaves },
      seeded(...this.seed, this.world.tick),
    );
    this.world = world;
    const refused = joins.map(({ id }) => id).filter((id) => !snakeOf(world, id));
    const leaderboard = this.rank(deaths);
    for (const watcher of this.watchers) watcher({ world, events, deaths, refused, leaderboard });
  }

  /** Telnet sends its user's name only when asked, which can take more than a tick. A resting snake then starts anew. */
  private isMisnamed({ id, name }: Seat): boolean {
    const snake = snakeOf(this.world, id);
    return snake?.heading === null && snake.name !== name;
  }

  private botOf(id: number): SnakeBot | undefined {
    const bot = this.occupants.get(id)?.bot;
    return bot && bot !== "outside" ? BOTS[bot] : undefined;
  }

  private sit(name: string, traits: Pick<Occupant, "bot" | "defaultName"> = {}): Seat | undefined {
    const id = range(MAX_SNAKES).find((free) => !this.occupants.has(free));
    if (id === undefined) return undefined;
    const seat: Seat = {
      id,
      name,
      join: () => {
        if (occupant.state !== "seated" || snakeOf(this.world, id)) return;
        occupant.state = "joining";
        occupant.turns.clear();
      },
      turn: (direction) => occupant.turns.push(direction, snakeOf(this.world, id)?.heading ?? null),
      leave: () => {
        if (this.occupants.get(id) !== occupant) return;
        occupant.state = "leaving";
        // Were it held until the tick, one page that joined and left in a loop could fill the arena.
        if (!snakeOf(this.world, id)) this.occupants.delete(id);
      },
    };
    const occupant: Occupant = { seat, ...traits, turns: new TurnQueue(), state: "joining" };
    this.occupants.set(id, occupant);
    return seat;
  }

  /** Returns the leaderboard if this tick changes it. An unnamed snake is not ranked at rest: its name may yet come. */
  private rank(deaths: readonly Death[]): readonly Score[] | undefined {
    const before = this.leaderboard;
    const living = this.world.snakes
      .filter(({ id, name, heading }) => heading !== null || name !== this.occupants.get(id)?.defaultName)
      .map(({ name, body }) => ({ name, length: body.length }));
    const scores: Score[] = [...deaths, ...living];
    // What was scored before the name came is that name's.
    for (const { seat, defaultName } of this.occupants.values()) {
      if (defaultName === undefined || seat.name === defaultName) continue;
      const early = this.leaderboard.find(({ name }) => name === defaultName);
      if (early) {
        this.leaderboard = this.leaderboard.filter((score) => score !== early);
        scores.push(early);
      }
      scores.forEach(({ name, length }, at) => {
        if (name === defaultName) scores[at] = { name: seat.name, length };
      });
    }
    for (const { name, length } of scores) {
      const toBeat = this.leaderboard.find((score) => score.name === name) ?? this.leaderboard[LEADERBOARD_SIZE - 1];
      if (length <= (toBeat?.length ?? 0)) continue;
      const others = this.leaderboard.filter((score) => score.name !== name);
      this.leaderboard = [...others, { name, length }].sort((a, b) => b.length - a.length).slice(0, LEADERBOARD_SIZE);
    }
    return this.leaderboard === before ? undefined : this.leaderboard;
  }
}
