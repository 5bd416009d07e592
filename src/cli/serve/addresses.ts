import { networkInterfaces } from "node:os";
import type { Invitation } from "../../sessions/snake/messages";
import { makeAddress } from "../options";
import { isLoopback } from "./gate";
import type { Ports } from "./settings";

export function isOpenToAll(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** The addresses by which other machines reach a listener on `host`. */
export function networkAddresses(host: string): string[] {
  if (!isOpenToAll(host)) return isLoopback(host) ? [] : [host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export function invitations(host: string, { web, snake }: Ports): Invitation[] {
  return networkAddresses(host).map((address) => ({
    page: `http://${makeAddress({ host: address, port: web ?? 0 })}/`,
    ...(snake && { telnet: `telnet ${address} ${snake}` }),
  }));
}
