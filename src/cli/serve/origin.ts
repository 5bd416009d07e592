import type { IncomingMessage } from "node:http";
import { quote } from "../../common/text";

export const NOT_UPGRADED =
  "The arena is running, but this request did not reach it as a WebSocket. A proxy must pass on the Upgrade and Connection headers.";

/** Browsers let any site open a WebSocket to any host, so the server must turn other sites away. */
export function faultInOrigin({ headers: { origin = "", host = "" } }: IncomingMessage): string | undefined {
  if (URL.canParse(origin) && new URL(origin).host === host.toLowerCase()) return undefined;
  return `The origin must match the host, but the page is at ${quote(origin)} and the request is for ${quote(host)}. A proxy must pass on the Host header unchanged.`;
}
