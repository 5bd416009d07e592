import { snakeOf } from "../../games/snake/world";
import { ARENA_FULL, type Arena, type ArenaTick, NO_ROOM, type Seat } from "./arena";
import type { Link } from "./link";
import { type ArenaMessage, type Invitation, parsePlayerMessage } from "./messages";
import type { PlayerKey, PlayerVisit } from "./players";

/** One page in the arena. It watches from the start, and plays while it has a seat. */
export class WebVisitor {
  name = "";
  private seat: Seat | undefined;
  /** From its first join on, so that its name is its own while it only watches. */
  private identity: { readonly key: PlayerKey; readonly visit: PlayerVisit } | undefined;
  private longest = 0;
  private hasMissedMessages = false;
  private isClosed = false;
  private readonly stopWatching: () => void;

  constructor(
    private readonly arena: Arena,
    private readonly link: Link<string>,
    private readonly invitations?: Invitation[],
  ) {
    this.sendSnapshot();
    this.stopWatching = arena.watch(link.guard((tick: ArenaTick) => this.onTick(tick)));
  }

  get outcome(): string {
    return this.name ? `longest snake ${this.longest}` : "watched";
  }

  receive(text: string): void {
    if (this.isClosed) return;
    const message = parsePlayerMessage(text);
    if (!message) {
      this.send({ type: "refused", reason: "That is not a join, turn or leave message." });
      this.close();
      this.link.close("sent an invalid message");
      return;
    }
    this.link.keepAlive();
    if (message.type === "join") this.join(message.name, message.key);
    else if (message.type === "turn") this.seat?.turn(message.direction);
    else this.unseat();
  }

  /** Takes the seat away and leaves the visitor watching. */
  unseat(reason?: string): void {
    if (!this.seat) return;
    this.seat.leave();
    this.seat = undefined;
    this.send({ type: "seat", id: null });
    if (reason) this.send({ type: "refused", reason });
  }

  close(): void {
    this.isClosed = true;
    this.stopWatching();
    this.seat?.leave();
    this.identity?.visit.end();
  }

  private join(name: string, key: PlayerKey = Symbol()): void {
    this.identity ??= { key, visit: this.arena.players.visit(key) };
    this.seat ??= this.arena.enter(name, this.identity.key);
    if (!this.seat) {
      this.send({ type: "refused", reason: ARENA_FULL });
      return;
    }
    this.seat.rename(name);
    this.name = this.seat.name;
    this.seat.join();
    this.send({ type: "seat", id: this.seat.id });
  }

  private onTick({ world, events, leaderboard, refused }: ArenaTick): void {
    this.longest = Math.max(this.longest, snakeOf(world, this.seat?.id)?.body.length ?? 0);
    if (this.hasMissedMessages) this.catchUp();
    else this.send({ type: "tick", events, leaderboard });
    if (this.seat && refused.includes(this.seat.id)) this.send({ type: "refused", reason: NO_ROOM });
  }

  private catchUp(): void {
    this.hasMissedMessages = false;
    this.sendSnapshot();
    this.send({ type: "seat", id: this.seat?.id ?? null });
  }

  private sendSnapshot(): void {
    const { world, leaderboard } = this.arena;
    this.send({ type: "snapshot", version: 1, world, leaderboard, invitations: this.invitations });
  }

  private send(message: ArenaMessage): void {
    if (this.link.isCongested()) this.hasMissedMessages = true;
    else this.link.send(JSON.stringify(message));
  }
}
