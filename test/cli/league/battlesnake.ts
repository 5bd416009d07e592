import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A Battlesnake on loopback whose `/move` is `onMove(state, response)`. `heard` lists all its requests. */
export async function battlesnake(onMove) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const state = JSON.parse((await text(request)) || "null");
    heard.push({ path: request.url, type: request.headers["content-type"], state });
    if (request.url.endsWith("/move")) onMove(state, response);
    else response.end("ok");
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { heard, url: `http://127.0.0.1:${server.address().port}` };
}

export const goUp = (_, response) => response.end('{"move":"up","shout":"hi"}');
