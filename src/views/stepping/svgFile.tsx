import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Bounds } from "../../shell/ui/bounds";
import { readLightPalette, readPalette } from "../../shell/ui/usePalette";

export interface Picture {
  readonly bounds: Bounds;
  readonly shapes: ReactNode;
}

/** A picture as a file of its own. It is bound for a white page, so it gets the light theme's colours, whichever is on show. */
export function makeSvgFile({ bounds: { left, top, right, bottom }, shapes }: Picture): string {
  const [shown, light] = [readPalette(document.body), readLightPalette()];
  const [width, height] = [right - left, bottom - top];
  const holder = document.createElement("div");
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      // biome-ignore lint/a11y/noSvgWithoutTitle: it is never part of the page.
      <svg viewBox={`${left} ${top} ${width} ${height}`} fontFamily={getComputedStyle(document.body).fontFamily}>
        <rect x={left} y={top} width={width} height={height} fill={shown.panel} />
        <g textAnchor="middle" dominantBaseline="central">
          {shapes}
        </g>
      </svg>,
    ),
  );
  const inLight = new Map(Object.entries(shown).map(([name, colour]) => [colour, light[name as keyof typeof light]]));
  for (const attribute of ["fill", "stroke"]) {
    for (const shape of holder.querySelectorAll(`[${attribute}]`)) {
      const colour = shape.getAttribute(attribute) ?? "";
      shape.setAttribute(attribute, inLight.get(colour) ?? colour);
    }
  }
  const text = new XMLSerializer().serializeToString(holder.firstElementChild as Element);
  root.unmount();
  return `${text}\n`;
}
