import { expect, test } from "vitest";
import { MatchServer } from "../../../src/sessions/match/server";
import { typeInto } from "../../../src/sessions/mock";

/** A server whose opponent plays these cells in order. */
function scripted(rounds, cells) {
  return new MatchServer({ rounds, opponent: { choose: () => cells.shift() }, flag: "VolgaCTF{test}" });
}

function said(server, lines) {
  const { transcript } = typeInto(server, lines);
  return transcript.filter(({ from }) => from === "server").map(({ text }) => text);
}

test("the transcript is the recorded format to the byte", () => {
  // · marks a space at the end of a line, and > what the client sends.
  const recorded = String.raw`Welcome to Noughts & Crosses World Championship!
Please, name yourself.
>Ada
The match is played over 2 rounds, the winner of each round gets 1.0 points, the looser gets 0.0 points, and in case of a draw each player gets 0.5 points.
To make your move choose the empty cell and send it's index followed by '\n', e.g. '4\n'.The indices map:
 0 | 1 | 2·
---+---+---
 3 | 4 | 5·
---+---+---
 6 | 7 | 8·

Round number 1.
Server vs. Ada. Current score: 0.0 - 0.0
   |   |···
---+---+---
   | X |···
---+---+---
   |   |···

>0
 O |   |···
---+---+---
 X | X |···
---+---+---
   |   |···

>1
 O | O |···
---+---+---
 X | X |···
---+---+---
   |   | X·

>2
Round number 2.
Server vs. Ada. Current score: 0.0 - 1.0
   |   |···
---+---+---
   |   |···
---+---+---
   |   |···

>6
 O |   |···
---+---+---
   |   |···
---+---+---
 X |   |···

>7
 O | O |···
---+---+---
   |   |···
---+---+---
 X | X |···

>8
Server vs. Ada. Final score: 0.0 - 2.0
Congratulations! Your flag is: VolgaCTF{test}
`;
  const { transcript } = typeInto(scripted(2, [4, 3, 8, 0, 1]), ["Ada", ..."012678"]);
  const text = transcript.map(({ from, text }) => (from === "client" ? `>${text}` : text)).join("");
  expect(text).toBe(recorded.replaceAll("·", " "));
});

test("round 1 is held back from the help", () => {
  const { text, afterPause } = scripted(1, [4]).answer("Ada");
  expect(text.endsWith(" 6 | 7 | 8 \n\n")).toBe(true);
  expect(afterPause).toMatch(/^Round number 1\./);
});

test("the server's winning move is shown before the next round", () => {
  expect(said(scripted(2, [0, 1, 2]), ["Ada", ..."34"]).at(-1)).toMatch(
    /^ X \| X \| X \n.*\n O \| O \| {3}\n.*\n.*\n\nRound number 2\.\nServer vs\. Ada\. Current score: 1\.0 - 0\.0\n/,
  );
});

test("a drawn match gives half a point each and no flag", () => {
  const { transcript, outcome } = typeInto(scripted(1, [4, 2, 3, 1, 8]), ["Ada", ..."0657"]);
  expect(transcript.at(-1).text).toMatch(
    /Final score: 0\.5 - 0\.5\nNo flag: you need more points than the server\.\n$/,
  );
  expect(outcome).toBe("no flag, 0.5 - 0.5");
});

test("a round won with cells to spare earns one silent skip of a taken cell, and no more", () => {
  const answers = said(scripted(2, [0, 1, 2, 4]), ["Ada", ..."34", ..."555"]);
  expect(answers.slice(-2)).toEqual(["", "Cell 5 is taken: choose an empty one.\n"]);
});

test("a round won on the last cell earns no skip", () => {
  const answers = said(scripted(2, [0, 2, 4, 7, 8, 4]), ["Ada", ..."1356", ..."55"]);
  expect(answers[5]).toContain("Current score: 1.0 - 0.0");
  expect(answers.at(-1)).toBe("Cell 5 is taken: choose an empty one.\n");
});

test.each(["", "9", "-1", "1 2", "01", "one", "4"])("the line %j gets one line and the same turn again", (line) => {
  const server = scripted(1, [4, 8]);
  server.answer("Ada");
  expect(server.answer(line)).toEqual({ text: expect.stringMatching(/^.+\n$/), isValid: false });
  expect(server.answer(" 0\t").text).toMatch(/^ O \|/);
});
