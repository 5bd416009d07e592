// Makes the book of `perfect` with our own solver: `npx tsx src/tasks/connect4Book.ts`.
// From the empty board it follows one winning move and every reply: always at first, and then while that move is slow to find.
import { writeFileSync } from "node:fs";
import { openColumns } from "../games/connect4/grid";
import { bookKeyOf, mirrorOf, moveFor, QUICK_NODES, SURE_FROM } from "../games/connect4/perfect";
import { gridOf } from "../games/connect4/rules";
import { FourSolver } from "../games/connect4/solver/solver";
import { finish, within } from "../search/job";

const [quick, thorough] = [new FourSolver(), new FourSolver(24)];
const seen = new Set<string>();
const lines: string[] = [];

function isQuick(position: string): boolean {
  quick.forget();
  return finish(within(moveFor(quick, position, 1), QUICK_NODES)) !== undefined;
}

function visit(position: string): void {
  const { key } = bookKeyOf(position);
  if (seen.has(key)) return;
  seen.add(key);
  if (position.length >= SURE_FROM && isQuick(position) && isQuick(mirrorOf(position))) return;
  const move = finish(moveFor(thorough, position, 1));
  if (!move) throw new Error(`"${position}" has no winning move.`);
  lines.push(position + move);
  console.error(`${lines.length}: ${position + move}`);
  for (const reply of openColumns(gridOf(position + move))) visit(position + move + reply);
}

visit("");
const text = lines
  .sort()
  .join(" ")
  .replace(/(.{100,}?) /g, "$1\n");
writeFileSync(
  "src/games/connect4/book.ts",
  `// Made by src/tasks/connect4Book.ts. Each word is a position, and then a move that wins it.\nexport const BOOK = \`${text}\`;\n`,
);
