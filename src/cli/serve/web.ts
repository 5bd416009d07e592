import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { EXIT_FAILED, Failure } from "../failure";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data: blob:; object-src 'none'";

/** How long a request may take to arrive, or a download may stall. */
const MAX_WAIT_SECONDS = 60;

/** Requests sent ahead on one connection. A browser sends none. */
const MAX_WAITING = 1000;

export interface Refusal {
  readonly status: number;
  readonly reason: string;
}

const NOT_FOUND: Refusal = { status: 404, reason: "Not found." };

/** Serves the built page, which lies beside the built command. `intercept` may answer a request in place of a file. */
export function createWebServer(
  idleSeconds: number,
  intercept: (request: IncomingMessage) => Refusal | undefined,
): Server {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ "../web", import.meta.url));
  if (!existsSync(folder)) throw new Failure("The page is not built. Run: npm run build", EXIT_FAILED);
  const files = sirv(folder, {
    // Looks each file up when it is asked for, so that the page can be rebuilt under a running server.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      // Asset names hold a hash of their content.
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });

  function answer(request: IncomingMessage, response: ServerResponse): void {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    const refuse = ({ status, reason }: Refusal): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
    };
    // sirv would throw outside this handler at a malformed range or a file that has gone. The page needs no ranges.
    request.headers.range = undefined;
    response.on("pipe", (file) => {
      file.on("error", () => response.destroy());
      // A download that is abandoned would otherwise keep its file open for good.
      response.once("close", () => file.destroy());
    });
    const refusal = intercept(request) ?? faultInRequest(request);
    try {
      if (refusal) refuse(refusal);
      else files(request, response, () => refuse(NOT_FOUND));
    } catch {
      // A rebuild took the file away between two looks at it.
      refuse(NOT_FOUND);
    }
  }

  const waiting = new WeakMap<Socket, number>();
  const timeout = Math.ceil(Math.min(idleSeconds, MAX_WAIT_SECONDS) * 1000);
  const limits = { headersTimeout: timeout, requestTimeout: timeout, connectionsCheckingInterval: 1000 };
  const server = createServer(limits, (request, response) => {
    if (response.socket) return answer(request, response);
    // A response that waits behind another is never told that the connection has closed, so it opens no file yet.
    const { socket } = request;
    const count = (change: number): number => {
      waiting.set(socket, (waiting.get(socket) ?? 0) + change);
      return waiting.get(socket) ?? 0;
    };
    if (count(1) > MAX_WAITING) socket.destroy();
    response.once("socket", () =>
      setImmediate(() => {
        count(-1);
        if (!socket.destroyed) answer(request, response);
      }),
    );
  });
  // The host's listener hands this server its connections, and it looks for slow requests only once told that it listens.
  server.setTimeout(timeout).emit("listening");
  return server;
}

function faultInRequest({ method, url = "" }: IncomingMessage): Refusal | undefined {
  if (method !== "GET" && method !== "HEAD") return { status: 405, reason: "Only GET and HEAD are served." };
  // Hidden files and `..`, however they are spelt.
  return /([/\\]|%5c)(\.|%2e)/i.test(url.split("?")[0]) ? NOT_FOUND : undefined;
}

/** A whole HTTP response, for a socket that the HTTP server does not hold. */
export function plainResponse(status: string, reason: string): string {
  return `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${reason}\n`;
}
