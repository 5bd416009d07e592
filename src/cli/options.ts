// Parsers for the values of flags. Commander puts the flag's name before their messages.
import { InvalidArgumentError } from "commander";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

/** Longer than this, Node's timers overflow and fire at once. */
export const seconds = decimal(0.01, 2_000_000);
export const seed = wholeNumber(0, 2 ** 32 - 1);
export const port = wholeNumber(0, 65535);

export function listOf<Name extends string>(names: readonly Name[]): (text: string) => Name[] {
  return (text) =>
    text.split(",").map((item) => {
      const name = names.find((known) => known === item.trim());
      if (!name) throw new InvalidArgumentError(`"${item}" is none of ${names.join(", ")}.`);
      return name;
    });
}

export function address(text: string): Address {
  const [, bracketed, plain, digits] = /^(?:\[(.+)\]|([^:\s]+)):(\d+)$/.exec(text) ?? [];
  if (!digits) throw new InvalidArgumentError("Give HOST:PORT, such as localhost:45679.");
  return { host: bracketed ?? plain, port: wholeNumber(1, 65535)(digits) };
}

export function makeAddress({ host, port: number }: Address): string {
  return `${host.includes(":") ? `[${host}]` : host}:${number}`;
}
