import { createServer } from "node:http";
import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { acceptVisitors } from "../../../src/cli/serve/arenaSocket";
import { Visits } from "../../../src/cli/serve/visits";
import { Arena } from "../../../src/sessions/snake/arena";

const UPGRADE = {
  method: "GET",
  url: "/arena",
  headers: {
    host: "here",
    origin: "http://here",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": Buffer.alloc(16).toString("base64"),
  },
};

/** The largest ping that a frame can hold, under a mask of zeros. */
const PING = Buffer.concat([Buffer.of(0x89, 0x80 + 125), Buffer.alloc(4 + 125)]);

test("a visitor that pings and never reads costs bounded memory", async () => {
  const web = createServer();
  acceptVisitors(web, new Arena([1]), new Visits({ idleTimeout: 300 }, () => {}));
  const socket = new Duplex({ read() {}, write() {} });
  onTestFinished(() => void socket.destroy());
  web.emit("upgrade", UPGRADE, socket, Buffer.alloc(0));
  for (let count = 0; count < 5000; count++) {
    socket.push(PING);
    await setImmediate();
  }
  expect(socket.writableLength).toBeGreaterThan(64 * 1024);
  expect(socket.writableLength).toBeLessThan(65 * 1024);
});
