import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import { type MouseEvent, type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Bounds } from "../../shell/ui/bounds";
import { useShell } from "../../shell/ui/context";
import { IconButton } from "../../shell/ui/Icon";
import { useSize } from "../../shell/ui/useSize";
import { fittingScale, middleOfView, naturalScale, useZoom, ZoomButtons } from "../../shell/ui/zoom";
import type { Point } from "./geometry";
import styles from "./Sheet.module.css";
import { makeSvgFile, type Picture } from "./svgFile";

/** No shape reaches further than this from its middle. */
const SHAPE_REACH = 170;
/** The lowest shapes can be brought out from under the buttons. */
const TOOLS_HEIGHT = 44;
/** Scales, against the page's own type: the most for a small drawing, the least that can be read, and where words are left out. */
const [LARGEST, READABLE, WORDLESS] = [1.5, 0.5, 0.25];
/** A drawing that fits at this share of a readable scale is better shown whole than cropped. */
const NEARLY = 0.8;

interface SheetProps {
  /** Says in words what is drawn. */
  label: string;
  fileName: string;
  bounds: Bounds;
  /** Kept in sight when the whole would be too small to read. */
  focus?: Point;
  /** Touches belong to the drawing, and do not scroll the page. */
  isEditable?: boolean;
  onBlank?(point: Point, isDouble: boolean): void;
  /** Given if only a part is drawn: the words that say so, and the whole for the file. */
  part?: { readonly note: string; whole(): Picture };
  /** What is far out of sight need not be drawn. */
  children(isInSight: (from: Point, to?: Point) => boolean): ReactNode;
}

/** A pointer's place in a sheet's own units. */
export function pointOn(event: MouseEvent<SVGElement>): Point {
  const paper = event.currentTarget.closest("svg")?.firstElementChild as SVGGraphicsElement;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(paper.getScreenCTM()?.inverse());
  return [Math.round(x), Math.round(y)];
}

/** A drawing that fits its room, and can be zoomed, panned and saved. Its colours are attributes, so the file has them. */
export function Sheet({ label, fileName, bounds, focus, isEditable, onBlank, part, children }: SheetProps): ReactNode {
  const { download } = useShell();
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(box);
  const zoom = useZoom(svg, size, [0.002, 6]);
  const { width, height } = size;
  const { behaviour, chosenScale } = zoom;
  const [sight, setSight] = useState<Bounds>();
  const { left, top, right, bottom } = bounds;
  const natural = useMemo(naturalScale, [width]);
  const wholeScale = Math.min(LARGEST * natural, fittingScale(bounds, size));
  const scale = chosenScale ?? (focus && wholeScale < NEARLY * READABLE * natural ? READABLE * natural : wholeScale);
  const takesTouch = isEditable || scale > wholeScale;

  function viewAt(k: number): ZoomTransform {
    const clearance = k > wholeScale ? (TOOLS_HEIGHT * natural) / k : 0;
    return zoomIdentity
      .translate(width / 2, height / 2)
      .scale(k)
      .translate(
        -middleOfView(left, right, width / k, focus?.[0]),
        -middleOfView(top, bottom + clearance, height / k, focus?.[1]),
      );
  }

  // A wheel or one finger scrolls the page, unless the drawing has more to show.
  const takes = useEffectEvent((event: WheelEvent | TouchEvent): boolean => {
    if (event.type === "wheel") return event.ctrlKey || scale > wholeScale;
    if ((event.target as Element).closest("[data-drags]")) return false;
    return "touches" in event ? takesTouch || event.touches.length > 1 : (event as WheelEvent).button === 0;
  });

  /** A hand moves by little, so it gets a margin round the view drawn. A step may jump anywhere, and gets none. */
  const look = useEffectEvent((transform: ZoomTransform, isByHand: boolean): void => {
    const [[x1, y1], [x2, y2]] = [transform.invert([0, 0]), transform.invert([width, height])];
    const margin = isByHand ? (x2 - x1 + y2 - y1) / 8 : 1;
    const isCovered =
      sight &&
      sight.left < x1 - SHAPE_REACH &&
      sight.top < y1 - SHAPE_REACH &&
      sight.right > x2 + SHAPE_REACH &&
      sight.bottom > y2 + SHAPE_REACH;
    const spare = margin + SHAPE_REACH;
    if (isCovered && sight.right - sight.left < x2 - x1 + 4 * spare) return;
    setSight({ left: x1 - spare, top: y1 - spare, right: x2 + spare, bottom: y2 + spare });
  });

  function isInSight([x1, y1]: Point, [x2, y2]: Point = [x1, y1]): boolean {
    return (
      !sight ||
      (Math.max(x1, x2) > sight.left &&
        Math.min(x1, x2) < sight.right &&
        Math.max(y1, y2) > sight.top &&
        Math.min(y1, y2) < sight.bottom)
    );
  }

  useLayoutEffect(() => {
    const element = svg.current as SVGSVGElement;
    behaviour
      .filter((event) => takes(event))
      .on("zoom", ({ transform, sourceEvent }) => {
        element.firstElementChild?.setAttribute("transform", transform);
        element.toggleAttribute("data-far", transform.k < WORDLESS);
        look(transform, Boolean(sourceEvent));
      });
  }, [behaviour]);

  useLayoutEffect(() => {
    if (width > 0 && height > 0 && (chosenScale === undefined || focus)) zoom.moveTo(viewAt(scale));
  }, [width, height, left, top, right, bottom, focus?.[0], focus?.[1]]);

  function save(): void {
    download(fileName, makeSvgFile(part?.whole() ?? { bounds, shapes: children(() => true) }), "image/svg+xml");
  }

  return (
    <div ref={box} className={styles.sheet} data-takes-touch={takesTouch || undefined}>
      <svg
        ref={svg}
        role="img"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard zooms and pans only what has the focus.
        tabIndex={0}
        onKeyDown={zoom.onKeyDown}
        onClick={(event) => event.target === event.currentTarget && onBlank?.(pointOn(event), event.detail > 1)}
      >
        <g textAnchor="middle" dominantBaseline="central">
          {children(isInSight)}
        </g>
      </svg>
      {part && <small className={styles.note}>{part.note}</small>}
      <div
        className={styles.tools}
        data-needed={wholeScale < READABLE * natural || chosenScale !== undefined || undefined}
      >
        <ZoomButtons zoom={zoom} />
        <IconButton icon="fit" label="Show it all" onClick={() => zoom.resetTo(viewAt(wholeScale))} />
        <IconButton icon="download" label="Export SVG" isOnce onClick={save} />
      </div>
    </div>
  );
}
