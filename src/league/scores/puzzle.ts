import { range } from "../../common/range";
import type { Attempt, Played } from "../results";
import { compareAll, meritOf, type OnMeeting, type Score, type Showing, sum } from "./score";

const shortest = ({ moves, fewest }: Attempt): number => Number(moves?.length === fewest);
const solved = ({ moves }: Attempt): number => Number(moves !== undefined);

/** The most shortest solutions, then the most solutions, then the fewest nodes. */
export function scoreBoards(count: number, results: readonly Played<"puzzle">[], onMeeting: OnMeeting): Score[] {
  const attempts = range(count).map((): Attempt[] => []);
  const boards: Showing[][] = [];
  for (const { fixture, attempt } of results) {
    const [entrant] = fixture.entrants;
    attempts[entrant][fixture.round] = attempt;
    boards[fixture.round] ??= [];
    boards[fixture.round].push({ entrant, marks: [shortest(attempt), solved(attempt), -attempt.nodes] });
  }
  for (const showings of boards) compareAll(showings ?? [], onMeeting);

  return attempts.map((byBoard) => {
    const nodes = sum(byBoard.map((attempt) => attempt.nodes));
    return {
      figures: {
        solved: sum(byBoard.map(solved)),
        shortest: sum(byBoard.map(shortest)),
        nodes,
        overestimates: byBoard.filter(({ overestimates }) => overestimates).length,
      },
      merits: [
        meritOf(byBoard.map(shortest)),
        meritOf(byBoard.map(solved)),
        // Counts of nodes differ by factors, so one hard board would drown the rest.
        { total: -nodes, samples: byBoard.map((attempt) => -Math.log(attempt.nodes)) },
      ],
    };
  });
}
