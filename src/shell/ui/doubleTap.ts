import { isCoarse } from "./device";

const WITHIN_MS = 450;
const WITHIN_PX = 16;

/**
 * The second half of a double tap was aimed at what the first one hit. If something else has taken that place, or the
 * button is marked `data-once`, the tap is dropped. A button marked `data-toggles` may change its name between taps.
 */
export function dropStrayTaps(): void {
  let last: { at: number; x: number; y: number; control: Element | null; name?: string | null } | undefined;
  const followsLast = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    last !== undefined && timeStamp - last.at < WITHIN_MS && Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX;

  /** A slider moves as it is pressed, before any click, and only a disabled one does not. */
  function holdSlider(event: PointerEvent): void {
    const slider = event.target as HTMLInputElement;
    if (slider.type !== "range" || !last?.control || !followsLast(event)) return;
    slider.disabled = true;
    setTimeout(() => slider.removeAttribute("disabled"), WITHIN_MS);
  }

  function judge(event: MouseEvent): void {
    // A click that came from the keyboard or a script has no place.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest("button, a, [data-once]");
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control, name: control?.textContent };
    // A mouse counts its own clicks. Not every browser counts a finger's.
    const mayBeSecond = event.detail > 1 || (event as PointerEvent).pointerType !== "mouse" || isCoarse();
    const isSecond = mayBeSecond && followsLast(event);
    const isSame = control === last?.control && (tap.name === last.name || control?.matches("[data-toggles]"));
    const isNeighbour = control?.closest("[role=grid]") && last?.control?.closest("[role=grid]");
    if (control && isSecond && !isNeighbour && (!isSame || control.matches("[data-once]"))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  }
  addEventListener("pointerdown", holdSlider, true);
  addEventListener("click", judge, true);
}
