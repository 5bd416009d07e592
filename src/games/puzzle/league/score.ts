import { range } from "../../../common/range";
import type { Played } from "../../descriptor";
import { compareAll, criterionOf, type OnMeeting, type Performance, type Score, sum } from "../../score";
import type { Attempt, PuzzlePlay } from "./boards";

const shortest = ({ moves, fewest }: Attempt): number => Number(moves?.length === fewest);
const solved = ({ moves }: Attempt): number => Number(moves !== undefined);

/** The most shortest solutions, then the most solutions, then the fewest nodes. */
export function scoreBoards(count: number, results: readonly Played<PuzzlePlay>[], onMeeting: OnMeeting): Score[] {
  const attempts = range(count).map((): Attempt[] => []);
  const boards: Performance[][] = [];
  for (const { fixture, attempt } of results) {
    const [entrant] = fixture.entrants;
    attempts[entrant][fixture.round] = attempt;
    boards[fixture.round] ??= [];
    boards[fixture.round].push({ entrant, marks: [shortest(attempt), solved(attempt), -attempt.nodes] });
  }
  for (const performances of boards) compareAll(performances ?? [], onMeeting);

  return attempts.map((byBoard) => {
    const nodes = sum(byBoard.map((attempt) => attempt.nodes));
    return {
      figures: {
        solved: sum(byBoard.map(solved)),
        shortest: sum(byBoard.map(shortest)),
        nodes,
        overestimates: byBoard.filter(({ overestimates }) => overestimates).length,
      },
      criteria: [
        criterionOf(byBoard.map(shortest)),
        criterionOf(byBoard.map(solved)),
        // Counts of nodes differ by factors, so one hard board would drown the rest.
        { total: -nodes, samples: byBoard.map((attempt) => -Math.log(attempt.nodes)) },
      ],
    };
  });
}
