import type { Palette } from "../usePalette";
import { drawTree, type Outline, type Pen } from "./draw";
import type { Layout } from "./layout";

const FONT = "Inter, system-ui, sans-serif";

export function canvasPen(context: CanvasRenderingContext2D): Pen {
  let fontSize = 0;
  context.textAlign = "center";
  context.textBaseline = "middle";
  function dip({ colour, width, isDashed }: Outline): void {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(isDashed ? [4, 3] : []);
  }
  return {
    lines(ends, outline) {
      dip(outline);
      context.beginPath();
      for (let at = 0; at < ends.length; at += 4) {
        context.moveTo(ends[at], ends[at + 1]);
        context.lineTo(ends[at + 2], ends[at + 3]);
      }
      context.stroke();
    },
    box(x, y, width, height, fill, outline) {
      context.fillStyle = fill;
      if (!outline) return context.fillRect(x, y, width, height);
      dip(outline);
      context.beginPath();
      context.roundRect(x, y, width, height, 6);
      context.fill();
      context.stroke();
    },
    text(text, x, y, size, colour) {
      if (size !== fontSize) context.font = `500 ${size}px ${FONT}`;
      fontSize = size;
      context.fillStyle = colour;
      context.fillText(text, x, y);
    },
  };
}

export function treeAsSvg(layout: Layout, palette: Palette): string {
  const parts: string[] = [];
  const round = (value: number): number => Math.round(value * 10) / 10;
  const stroke = ({ colour, width, isDashed }: Outline): string =>
    ` stroke="${colour}" stroke-width="${width}"${isDashed ? ' stroke-dasharray="4 3"' : ""}`;
  const pen: Pen = {
    lines(ends, outline) {
      const path = ends.map((value, at) => `${["M", " ", "L", " "][at % 4]}${round(value)}`).join("");
      parts.push(`<path d="${path}"${stroke(outline)}/>`);
    },
    box(x, y, width, height, fill, outline) {
      const place = `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;
      parts.push(`<rect ${place} fill="${fill}"${outline ? ` rx="6"${stroke(outline)}` : ""}/>`);
    },
    text(text, x, y, size, colour) {
      const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      parts.push(
        `<text x="${round(x)}" y="${round(y + size * 0.35)}" font-size="${round(size)}" fill="${colour}">${escaped}</text>`,
      );
    },
  };
  const { left, top, right, bottom } = layout.box;
  pen.box(left, top, right - left, bottom - top, palette.panel);
  drawTree(pen, layout, palette, layout.box, 1);
  const viewBox = [left, top, right - left, bottom - top].map(round).join(" ");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" font-family="${FONT}" text-anchor="middle">\n${parts.join("\n")}\n</svg>\n`;
}
