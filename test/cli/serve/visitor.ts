import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { tick } from "../../../src/games/snake/tick";

export function open(port, options = { origin: `http://127.0.0.1:${port}` }, path = "arena") {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}`, options);
  onTestFinished(() => socket.on("error", () => {}).terminate());
  return socket;
}

/** Follows the arena as the page does. */
export async function visit(port, options) {
  const socket = open(port, options);
  const page = { socket, heard: [], world: undefined, say: (message) => socket.send(JSON.stringify(message)) };
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "tick") page.world = tick(page.world, message.events).world;
    else if (message.type === "snapshot")
      Object.assign(page, { world: message.world, invitations: message.invitations });
    else page.heard.push(message);
  });
  await once(socket, "message");
  return page;
}
