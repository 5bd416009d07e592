import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { EXIT_FAILED, Failure } from "../failure";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data: blob:; object-src 'none'";

/** How long a request may take to arrive, or a download may stall. */
const MAX_WAIT_SECONDS = 60;

/** Serves the built page, which lies beside the built command. Its files are listed once, so no path leads elsewhere. */
export function createWebServer(idleSeconds: number): Server {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ "../web", import.meta.url));
  if (!existsSync(folder)) throw new Failure("The page is not built. Run: npm run build", EXIT_FAILED);
  const files = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // Asset names hold a hash of their content.
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });
  const timeout = Math.ceil(Math.min(idleSeconds, MAX_WAIT_SECONDS) * 1000);
  const limits = { headersTimeout: timeout, requestTimeout: timeout, connectionsCheckingInterval: 1000 };
  const server = createServer(limits, (request, response) => {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    const refuse = (status: number, reason: string): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { "Content-Type": "text/plain" }).end(`${reason}\n`);
    };
    // sirv would throw outside this handler at a malformed range or a file that has gone. The page needs no ranges.
    request.headers.range = undefined;
    response.on("pipe", (file) => {
      file.on("error", () => response.destroy());
      // A download that is abandoned would otherwise keep its file open for good.
      response.once("close", () => file.destroy());
    });
    if (request.method !== "GET" && request.method !== "HEAD") refuse(405, "Only GET and HEAD are served.");
    else files(request, response, () => refuse(404, "Not found."));
  });
  // The host's listener hands this server its connections, and it looks for slow requests only once told that it listens.
  server.setTimeout(timeout).emit("listening");
  return server;
}

/** A whole HTTP response, for a socket that the HTTP server does not hold. */
export function plainResponse(status: string, reason: string): string {
  return `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${reason}\n`;
}
