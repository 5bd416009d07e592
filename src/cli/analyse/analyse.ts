import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { gameNamed } from "../../games/table";
import type { TwoPlayerGame } from "../../games/twoPlayer/game";
import { readPositions } from "../../games/twoPlayer/positions";
import { faultIn, readText } from "../input";
import { bar, clearStatus, keepStatus } from "../statusLine";
import type { Scores, Work } from "./analystThread";

interface Options {
  readonly outcome?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly jobs?: number;
}

/** Each has a table of its own, and this many stay under 200 MB. */
const MOST_THREADS = 8;

export async function analyse(game: string, file: string, options: Options): Promise<void> {
  const { rules } = gameNamed(game).twoPlayer as TwoPlayerGame;
  const read = readPositions(rules, await readText(file));
  if (!read.ok) throw faultIn(file, read.error);
  const lines = read.value;

  const answers: (Scores | undefined)[] = [];
  let printed = 0;
  function print(): void {
    let text = "";
    for (let scores = answers[printed]; scores; scores = answers[++printed]) {
      const { written } = lines[printed];
      const words = scores.all?.map((score) => score ?? "-") ?? [scores.score];
      const record = { position: written, score: scores.score, scores: scores.all };
      text += `${options.json ? JSON.stringify(record) : [written, ...words].join(" ")}\n`;
    }
    if (text === "") return;
    clearStatus();
    process.stdout.write(text);
  }

  const work: Work = {
    game,
    positions: lines.map(({ position }) => position),
    taken: new Int32Array(new SharedArrayBuffer(4)),
    onlyOutcome: options.outcome ?? false,
    scoresAll: options.all ?? false,
  };
  const startThread = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      new Worker(new URL(/* @vite-ignore */ "analystThread.js", import.meta.url), { workerData: work })
        .on("message", ([index, scores]: [number, Scores]) => {
          answers[index] = scores;
          print();
        })
        .on("error", reject)
        .on("exit", resolve);
    });

  const start = performance.now();
  const progress = (): string =>
    `${bar(printed, lines.length)} positions, ${Math.floor((performance.now() - start) / 1000)} s`;
  const hideProgress = keepStatus(progress);
  const threads = Math.min(lines.length, options.jobs ?? Math.min(MOST_THREADS, availableParallelism()));
  await Promise.all(Array.from({ length: threads }, startThread)).finally(hideProgress);
}
