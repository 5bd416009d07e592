import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useShell } from "../../shell/ui/context";
import { IconButton } from "../../shell/ui/Icon";
import { useSize } from "../../shell/ui/useSize";
import { ZOOM_STEP, zoomByKey } from "../../shell/ui/zoomKeys";
import type { Bounds, Point } from "./geometry";
import styles from "./Sheet.module.css";

/** No shape reaches further than this from its middle. */
const SHAPE_REACH = 170;
/** The lowest shapes can be brought out from under the buttons. */
const TOOLS_HEIGHT = 44;
/** Scales, against the page's own type: the most for a small drawing, the least that can be read, and where words are left out. */
const [LARGEST, READABLE, WORDLESS] = [1.5, 0.5, 0.25];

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
export function Sheet({ label, fileName, bounds, focus, isEditable, onBlank, children }: SheetProps): ReactNode {
  const { download } = useShell();
  const box = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const { width, height } = useSize(box);
  const [camera] = useState(() => zoom<SVGSVGElement, unknown>().scaleExtent([0.002, 6]).clickDistance(4));
  const [chosenScale, chooseScale] = useState<number>();
  const [sight, setSight] = useState<Bounds>();
  const { left, top, right, bottom } = bounds;
  const natural = useMemo(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16, [width]);
  const wholeScale = Math.min(LARGEST * natural, width / (right - left), height / (bottom - top));
  const scale = chosenScale ?? (focus ? Math.max(wholeScale, READABLE * natural) : wholeScale);
  const takesTouch = isEditable || scale > wholeScale;
  const surface = (): ReturnType<typeof select<SVGSVGElement, unknown>> => select(svg.current as SVGSVGElement);

  function viewAt(k: number): ZoomTransform {
    const centre = (least: number, most: number, room: number, wanted = (least + most) / 2): number =>
      most - least <= room / k
        ? (least + most) / 2
        : Math.max(least + room / k / 2, Math.min(most - room / k / 2, wanted));
    const clearance = k > wholeScale ? (TOOLS_HEIGHT * natural) / k : 0;
    return zoomIdentity
      .translate(width / 2, height / 2)
      .scale(k)
      .translate(-centre(left, right, width, focus?.[0]), -centre(top, bottom + clearance, height, focus?.[1]));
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
    let k = 1;
    camera
      .filter((event) => takes(event))
      .on("zoom", ({ transform, sourceEvent }) => {
        element.firstElementChild?.setAttribute("transform", transform);
        element.toggleAttribute("data-far", transform.k < WORDLESS);
        if (sourceEvent && transform.k !== k) chooseScale(transform.k);
        k = transform.k;
        look(transform, Boolean(sourceEvent));
      });
    select(element).call(camera).on("dblclick.zoom", null);
  }, [camera]);

  const follow = useEffectEvent((): void => {
    camera.extent([
      [0, 0],
      [width, height],
    ]);
    if (width > 0 && height > 0 && (chosenScale === undefined || focus)) camera.transform(surface(), viewAt(scale));
  });
  useLayoutEffect(() => follow(), [width, height, left, top, right, bottom, focus?.[0], focus?.[1]]);

  function zoomBy(factor: number): void {
    camera.scaleBy(surface(), factor);
    chooseScale(zoomTransform(svg.current as Element).k);
  }

  function showAll(): void {
    chooseScale(undefined);
    camera.transform(surface(), viewAt(wholeScale));
  }

  function onKey(event: KeyboardEvent): void {
    const { k } = zoomTransform(event.currentTarget);
    zoomByKey(event, zoomBy, (x, y) => camera.translateBy(surface(), x / k, y / k));
  }

  function save(): void {
    flushSync(() => setSight(undefined));
    const { fontFamily, backgroundColor } = getComputedStyle(box.current as Element);
    const copy = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    const paper = copy.appendChild(svg.current?.firstElementChild?.cloneNode(true) as Element);
    paper.removeAttribute("transform");
    const attributes = {
      viewBox: `${left} ${top} ${right - left} ${bottom - top}`,
      "font-family": fontFamily,
      style: `background: ${backgroundColor}`,
    };
    for (const [name, value] of Object.entries(attributes)) copy.setAttribute(name, value);
    download(fileName, `${new XMLSerializer().serializeToString(copy)}\n`, "image/svg+xml");
  }

  return (
    <div ref={box} className={styles.sheet} data-takes-touch={takesTouch || undefined}>
      <svg
        ref={svg}
        role="img"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard zooms and pans only what has the focus.
        tabIndex={0}
        onKeyDown={onKey}
        onClick={(event) => event.target === event.currentTarget && onBlank?.(pointOn(event), event.detail > 1)}
      >
        <g textAnchor="middle" dominantBaseline="central">
          {children(isInSight)}
        </g>
      </svg>
      <div
        className={styles.tools}
        data-needed={wholeScale < READABLE * natural || chosenScale !== undefined || undefined}
      >
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon="fit" label="Show it all" onClick={showAll} />
        <IconButton icon="download" label="Export SVG" isOnce onClick={save} />
      </div>
    </div>
  );
}
