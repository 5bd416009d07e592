import { type RefObject, useEffect, useState } from "react";
import { useShell } from "./context";

const NAMES = [
  "panel",
  "sunken",
  "line",
  "edge",
  "text",
  "muted",
  "accent",
  "tint",
  "good",
  "bad",
  "warm",
  "cool",
  "x",
  "o",
] as const;

export type Palette = Readonly<Record<(typeof NAMES)[number], string>>;

/** A canvas cannot read custom properties, and `light-dark()` is resolved only where it is used. */
export function readPalette(within: Element): Palette {
  const probe = within.appendChild(document.createElement("i"));
  const entries = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries);
}

/** The theme is changed and changed back before anything is painted. */
export function readLightPalette(): Palette {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = "light";
  const palette = readPalette(document.body);
  dataset.theme = theme;
  return palette;
}

/** The theme's colours for drawing, as they are at an element. */
export function usePalette(at?: RefObject<Element | null>): Palette {
  const { settings } = useShell();
  const [palette, setPalette] = useState(() => readPalette(document.body));
  useEffect(() => {
    const refresh = (): void => void requestAnimationFrame(() => setPalette(readPalette(at?.current ?? document.body)));
    const system = matchMedia("(prefers-color-scheme: dark)");
    const unsubscribe = settings.subscribe(refresh);
    system.addEventListener("change", refresh);
    refresh();
    return () => {
      unsubscribe();
      system.removeEventListener("change", refresh);
    };
  }, [settings, at]);
  return palette;
}
