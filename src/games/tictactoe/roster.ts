export const FIXED_PLAYERS = ["random", "house", "rules", "perfect"] as const;
export const PLAYERS = [...FIXED_PLAYERS, "hunter"] as const;

export type FixedPlayerName = (typeof FIXED_PLAYERS)[number];
export type PlayerName = (typeof PLAYERS)[number];

export const DESCRIPTIONS: Record<PlayerName, string> = {
  random: "Plays any empty cell.",
  house: "Takes a win and likes the centre, but blocks only 3 times in 10.",
  rules: "Wins, blocks, takes the centre, then a corner. A fork beats it.",
  perfect: "Searches every line with minimax. A draw is the most you can get.",
  hunter: "Never loses, learns your habits, and sets the traps you fall for.",
};

export function isUnbeatable(name: PlayerName): boolean {
  return name === "perfect" || name === "hunter";
}
