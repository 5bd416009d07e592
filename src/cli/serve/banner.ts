import { makeAddress } from "../options";
import { isOpenToAll, networkAddresses } from "./addresses";
import { isLoopback } from "./gate";
import type { Ports } from "./settings";

/** How to connect, under each address by which the listeners can be reached. */
export function banner(host: string, ports: Ports): string {
  const local = isOpenToAll(host)
    ? [section("On this machine", "127.0.0.1", ports)]
    : isLoopback(host)
      ? [section("On this machine (--host 0.0.0.0 lets others in)", host, ports)]
      : [];
  const sections = [...local, ...networkAddresses(host).map((address) => section("On the network", address, ports))];
  return `plyground is running. Ctrl-C stops it.\n\n${sections.join("\n")}`;
}

function section(title: string, host: string, { web, match, puzzle, snake }: Ports): string {
  const at = (port: number): string => makeAddress({ host, port });
  const lines = [
    `${title}:`,
    web && `  Page     http://${at(web)}/`,
    match && `  Match    nc ${host} ${match}`,
    puzzle && `  Puzzles  nc ${host} ${puzzle}`,
    snake && `  Snake    telnet ${host} ${snake}`,
    snake && `           plyground play snake ${at(snake)}`,
    snake && web && `           http://${at(web)}/#/snake?mode=online`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
