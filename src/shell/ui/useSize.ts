import { type RefObject, useLayoutEffect, useState } from "react";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
}

/** Follows an element's size, and the screen's density as the page is zoomed or moved between screens. */
export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0, density: devicePixelRatio });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      setSize({ width, height, density: devicePixelRatio });
    };
    const observer = new ResizeObserver(measure);
    const density = matchMedia(`(resolution: ${size.density}dppx)`);
    observer.observe(element);
    density.addEventListener("change", measure);
    return () => {
      observer.disconnect();
      density.removeEventListener("change", measure);
    };
  }, [ref, size.density]);
  return size;
}

/** Gives a canvas one pixel for each of the screen's, and a cleared context that draws in those pixels. */
export function sharpContext(
  canvas: HTMLCanvasElement | null,
  { width, height, density }: Size,
): CanvasRenderingContext2D | undefined {
  const context = canvas?.getContext("2d");
  if (!canvas || !context || width === 0) return undefined;
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  context.resetTransform();
  context.clearRect(0, 0, across, down);
  return context;
}
