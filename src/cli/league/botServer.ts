// A bot that is a web server. Node's plain client follows no redirect, so only the address that was given is called.

import { randomUUID } from "node:crypto";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import type { BotServer } from "../../games/descriptor";
import { causeOf, codeOf } from "../failure";
import { warn } from "../statusLine";

const MAX_ANSWER_BYTES = 64 * 1024;
/** A server that has just started, or that sleeps until it is called, needs longer for its first answer. */
const GREETING_MS = 3000;

type Answer = Omit<Awaited<ReturnType<BotServer["post"]>>, "ms">;

/** One game. The server is told that it has `promised` ms, and is waited for `timeout`. */
export function connect(url: string, timeout: number, promised = timeout): BotServer {
  return {
    gameId: randomUUID(),
    timeout: promised,
    async post(path, body) {
      const start = performance.now();
      const answer = await ask(url, path, timeout, body);
      return { ...answer, ms: Math.round(performance.now() - start) };
    },
  };
}

/** Says at once if an address is wrong, while there is time to mend it. */
export async function greet({ name, url }: { name: string; url: string }): Promise<void> {
  const answer = await ask(url, "", GREETING_MS);
  if (answer.text === undefined) warn(`Warning: ${name} ${answer.fault}`);
}

function ask(base: string, path: string, timeout: number, body?: string): Promise<Answer> {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;
  const options = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" } };

  return new Promise((resolve) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options);
    let isOver = false;
    const timer = setTimeout(() => giveUp({ fault: `did not answer within ${timeout} ms.`, isLate: true }), timeout);
    function settle(answer: Answer | Promise<Answer>): void {
      isOver = true;
      clearTimeout(timer);
      resolve(answer);
    }
    function giveUp(answer: Answer): void {
      settle(answer);
      request.destroy();
    }

    request.on("error", (error) => {
      if (isOver) return;
      // A server may close a kept connection just as it is used again.
      const isStale = request.reusedSocket && ["ECONNRESET", "EPIPE"].includes(codeOf(error));
      settle(isStale ? ask(base, path, timeout, body) : { fault: `could not be reached: ${causeOf(error)}.` });
    });
    request.on("response", (response) => {
      const { statusCode = 0 } = response;
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("error", () => settle({ fault: "hung up in the middle of its answer." }));
      response.on("end", () => settle({ text: new TextDecoder().decode(Buffer.concat(chunks)) }));
      response.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > MAX_ANSWER_BYTES) giveUp({ fault: `answered with more than ${MAX_ANSWER_BYTES / 1024} KiB.` });
      });
      if (statusCode >= 400) giveUp({ fault: `answered /${path} with the status ${statusCode}.` });
      else if (statusCode >= 300) giveUp({ fault: `answered /${path} with a redirect, which is not followed.` });
    });
    request.end(body);
  });
}
