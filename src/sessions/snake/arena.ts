import { seeded } from "../../common/random";
import { range } from "../../common/range";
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
import { type Player, type PlayerKey, Players } from "./players";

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
  readonly name: string;
  /** An empty name changes nothing. What a guest has scored passes to its name. */
  rename(name: string): void;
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
  readonly player: Player;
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
  readonly players = new Players();
  private readonly occupants = new Map<number, Occupant>();
  private readonly watchers = new Set<(tick: ArenaTick) => void>();
  /** The leaderboard as the watchers last got it. */
  private announced = this.leaderboard;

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
  enter(name: string, key?: PlayerKey): Seat | undefined {
    return this.sit(name, key);
  }

  /** Without a built-in bot, the caller steers. */
  seatBot(name: string, bot?: SnakeBotName): Seat | undefined {
    return this.sit(name, undefined, bot ?? "outside");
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

  private sit(name: string, key?: PlayerKey, bot?: Occupant["bot"]): Seat | undefined {
    const id = range(MAX_SNAKES).find((free) => !this.occupants.has(free));
    if (id === undefined) return undefined;
    const { player, end } = this.players.visit(key);
    const seat: Seat = {
      id,
      get name() {
        return player.name;
      },
      rename: (wanted) => this.rename(player, wanted),
      join: () => {
        if (occupant.state !== "seated" || snakeOf(this.world, id)) return;
        occupant.state = "joining";
        occupant.turns.clear();
      },
      turn: (direction) => occupant.turns.push(direction, snakeOf(this.world, id)?.heading ?? null),
      leave: () => {
        if (this.occupants.get(id) !== occupant) return;
        occupant.state = "leaving";
        end();
        // Were it held until the tick, one page that joined and left in a loop could fill the arena.
        if (!snakeOf(this.world, id)) this.occupants.delete(id);
      },
    };
    const occupant: Occupant = { seat, player, bot, turns: new TurnQueue(), state: "joining" };
    this.occupants.set(id, occupant);
    seat.rename(name);
    return seat;
  }

  private rename(player: Player, wanted: string): void {
    const early = player.asked === "" && this.leaderboard.find(({ name }) => name === player.name);
    this.players.name(player, wanted);
    if (!early || early.name === player.name) return;
    this.leaderboard = this.leaderboard.filter((score) => score !== early);
    this.score({ name: player.name, length: early.length });
  }

  /** Returns the leaderboard if it has changed. A guest's snake is not ranked at rest: its name may yet come. */
  private rank(deaths: readonly Death[]): readonly Score[] | undefined {
    const living = this.world.snakes
      .filter(({ id, heading }) => heading !== null || this.occupants.get(id)?.player.asked !== "")
      .map(({ id, name, body }) => ({ id, name, length: body.length }));
    // A snake that was moving when its player's name came still bears the old one.
    for (const { id, name, length } of [...deaths, ...living])
      this.score({ name: this.occupants.get(id)?.player.name ?? name, length });
    const hasChanged = this.leaderboard !== this.announced;
    this.announced = this.leaderboard;
    return hasChanged ? this.leaderboard : undefined;
  }

  private score({ name, length }: Score): void {
    const toBeat = this.leaderboard.find((score) => score.name === name) ?? this.leaderboard[LEADERBOARD_SIZE - 1];
    if (length <= (toBeat?.length ?? 0)) return;
    const others = this.leaderboard.filter((score) => score.name !== name);
    this.leaderboard = [...others, { name, length }].sort((a, b) => b.length - a.length).slice(0, LEADERBOARD_SIZE);
  }
}
