import { useEffect, useState } from "react";
import { useSettings } from "../state/settings";

const NAMES = ["panel", "sunken", "line", "edge", "text", "muted", "accent", "tint", "good", "bad", "warm"] as const;

export type Palette = Readonly<Record<(typeof NAMES)[number], string>>;

/** A canvas cannot read custom properties, and `light-dark()` is resolved only where it is used. */
function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement("i"));
  const entries = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries);
}

/** The theme's colours, for drawing. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    const refresh = (): void => void requestAnimationFrame(() => setPalette(readPalette()));
    const system = matchMedia("(prefers-color-scheme: dark)");
    const unsubscribe = useSettings.subscribe(refresh);
    system.addEventListener("change", refresh);
    refresh();
    return () => {
      unsubscribe();
      system.removeEventListener("change", refresh);
    };
  }, []);
  return palette;
}
