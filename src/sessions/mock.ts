import { type Job, reporting } from "../search/job";
import { LINE_TOO_LONG, LineReader } from "./lines";
import type { Answer, Client, Server } from "./session";

export interface Utterance {
  readonly from: "server" | "client";
  readonly text: string;
}

function textOf({ text, afterPause = "" }: Answer): string {
  return text + afterPause;
}

/** Joins a client to a server with nothing between them but text. `onLine` is told each line as the client deals with it. */
export function* converse<Result>(
  server: Server,
  client: Client<Result>,
  onLine?: (utterance: Utterance) => void,
): Job<Client<Result>["progress"], Result> {
  const toClient = new LineReader();
  const toServer = new LineReader();
  let heard = server.greeting;
  while (heard !== "") {
    const lines = toClient.read(heard);
    heard = "";
    for (const line of lines) {
      const reply = yield* reporting(client.hear(line), () => client.progress);
      onLine?.({ from: "server", text: `${line}\n` });
      if (reply === "") continue;
      onLine?.({ from: "client", text: reply });
      for (const sent of toServer.read(reply)) heard += textOf(server.answer(sent));
    }
    yield client.progress;
  }
  return client.result;
}

/** The whole conversation when a person types these lines. */
export function typeInto(server: Server, lines: readonly string[]): { transcript: Utterance[]; outcome?: string } {
  const transcript: Utterance[] = [{ from: "server", text: server.greeting }];
  const reader = new LineReader();
  for (const line of lines) {
    reader.read(`${line}\n`);
    if (reader.hasOverflowed)
      return {
        transcript: [...transcript, { from: "server", text: `${LINE_TOO_LONG}\n` }],
        outcome: "a line was too long",
      };
    const answer = server.answer(line);
    transcript.push({ from: "client", text: `${line}\n` }, { from: "server", text: textOf(answer) });
    if (answer.outcome) return { transcript, outcome: answer.outcome };
  }
  return { transcript };
}
