// Who is in the arena, and under which name. The leaderboard goes by names, so no two who are present share one.
import { cleanName, MAX_NAME } from "../../common/text";

/** Of the players who have left, so many are known again if they come back. */
const MOST_REMEMBERED = 1000;

export interface Player {
  /** Empty until it is given one. */
  name: string;
  /** What it asked to be called, which is empty for a guest. */
  asked: string;
  /** Its connections and seats. While it has one it is present. */
  visits: number;
}

/** A page's own key outlasts a reload. A symbol serves for one connection. */
export type PlayerKey = string | symbol;

export interface PlayerVisit {
  readonly player: Player;
  end(): void;
}

export class Players {
  /** The one who came last is last. */
  private readonly byKey = new Map<PlayerKey, Player>();
  private guestCount = 0;

  visit(key: PlayerKey = Symbol()): PlayerVisit {
    const player = this.byKey.get(key) ?? { name: "", asked: "", visits: 0 };
    this.byKey.delete(key);
    this.byKey.set(key, player);
    player.visits++;
    let isOver = false;
    const end = (): void => {
      if (isOver) return;
      isOver = true;
      player.visits--;
      if (player.visits === 0 && typeof key === "symbol") this.byKey.delete(key);
      this.forgetOldest();
    };
    return { player, end };
  }

  /** A player keeps its name unless it asks for another. One that is taken gets a number. */
  name(player: Player, wanted: string): void {
    const asked = cleanName(wanted) || player.asked;
    const taken = new Set(
      [...this.byKey.values()].flatMap((other) => (other !== player && other.visits > 0 ? other.name : [])),
    );
    if (player.name && asked === player.asked && !taken.has(player.name)) return;
    let name = asked;
    for (let number = 2; name === "" || taken.has(name); number++)
      name = asked ? `${cleanName(asked, MAX_NAME - ` ${number}`.length)} ${number}` : `guest ${++this.guestCount}`;
    Object.assign(player, { name, asked });
  }

  private forgetOldest(): void {
    for (const [key, { visits }] of this.byKey) {
      if (this.byKey.size <= MOST_REMEMBERED) return;
      if (visits === 0) this.byKey.delete(key);
    }
  }
}
