import type { PlayerName } from "../../games/tictactoe/roster";

export const SERVICE_NAMES = ["web", "match", "puzzle", "snake"] as const;
export type Service = (typeof SERVICE_NAMES)[number];
export type Ports = Record<Service, number | null>;

export const SERVICES = {
  web: { title: "the page", flag: "--port", option: "port", defaultPort: 8080 },
  match: { title: "the match", flag: "--match-port", option: "matchPort", defaultPort: 45679 },
  puzzle: { title: "the puzzles", flag: "--puzzle-port", option: "puzzlePort", defaultPort: 1515 },
  snake: { title: "the snake arena", flag: "--snake-port", option: "snakePort", defaultPort: 1234 },
} as const;

/** The flags of `plyground serve`. Times are in seconds. */
export interface Settings {
  readonly host: string;
  readonly port?: number;
  readonly matchPort?: number;
  readonly puzzlePort?: number;
  readonly snakePort?: number;
  readonly rounds: number;
  readonly opponent: PlayerName;
  readonly boards: number;
  readonly bots: number;
  readonly snakeBot?: readonly string[];
  readonly matchFlag?: string;
  readonly puzzleFlag?: string;
  readonly only?: readonly Service[];
  readonly idleTimeout: number;
  readonly timeLimit?: number;
  readonly maxPerAddress: number;
  readonly seed?: number;
  readonly json?: boolean;
}
