import type { ReactNode } from "react";
import { range } from "../../common/range";
import type { World } from "../../games/snake/world";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";
import { SnakeCanvas } from "../../views/snake/SnakeCanvas";

import { FILL_QUERY } from "./fill";

const SIDE = 10;

/** The cells round a rectangle, clockwise. */
function circuit(left: number, top: number, width: number, height: number): number[] {
  const steps = [
    ...range(width).fill(1),
    ...range(height).fill(SIDE),
    ...range(width).fill(-1),
    ...range(height).fill(-SIDE),
  ];
  return steps.map((_, at) => steps.slice(0, at).reduce((cell, step) => cell + step, top * SIDE + left));
}

const CIRCUITS = [circuit(1, 1, 7, 3), circuit(2, 6, 5, 2).reverse()];

function worldAt(tick: number): World {
  const snakes = CIRCUITS.map((cells, id) => {
    const body = range(9 - 3 * id).map((back) => cells[(tick + 11 - back + cells.length) % cells.length]);
    const ahead = body[0] - body[1];
    const heading = ahead === 1 ? "right" : ahead === -1 ? "left" : ahead > 0 ? "down" : "up";
    return { id, name: "", body, heading } as const;
  });
  return { rules: "battle", width: SIDE, height: SIDE, tick, snakes, food: [34, 79] };
}

function Preview({ beat }: PreviewProps): ReactNode {
  return (
    <SnakeCanvas
      scene={{ world: worldAt(beat + 1), before: worldAt(beat), you: 0, hidesNames: true }}
      glideMs={200}
      label="Two snakes"
    />
  );
}

export const snake: PageEntry = {
  route: "snake",
  title: "Snake",
  colour: "green",
  keys: [
    ["Arrows or WASD", "Steer"],
    ["Enter", "Take over, or join again"],
    ["R", "Rewind to just before your death"],
    ["[ and ]", "The previous and the next death"],
    ["N", "New game"],
  ],
  card: {
    title: "Outlast the snakes",
    text: "Battle the bots, rewind any death, and see what each was planning.",
    Preview,
    more: [
      ["Watch a perfect fill", FILL_QUERY],
      ["Play online", "mode=online&plain=1"],
    ],
  },
  load: () => import("./page"),
};
