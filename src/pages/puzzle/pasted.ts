import { figure } from "../../common/words";
import { type FoundBoard, readBoards } from "../../games/puzzle/reader/boards";

const MAX_CHARACTERS = 500_000;
const MAX_BOARDS = 2000;

/** The boards of a pasted text, up to its first fault or the page's limit, and what ended the list early. */
export function readPasted(text: string): { boards: FoundBoard[]; error?: string } {
  if (text.length > MAX_CHARACTERS)
    return {
      boards: [],
      error: `this is over ${figure(MAX_CHARACTERS)} characters. The command "plyground solve" takes more.`,
    };
  const boards: FoundBoard[] = [];
  for (const found of readBoards(text)) {
    if (!found.ok) return { boards, error: found.error };
    if (boards.length === MAX_BOARDS)
      return { boards, error: `line ${found.value.line}: only the first ${figure(MAX_BOARDS)} boards are listed.` };
    boards.push(found.value);
  }
  return { boards };
}
