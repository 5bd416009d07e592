/** When a control with the focus goes away, as a result's button does, the focus goes to the stage and not to the top of the page. */
export function keepFocusOnStage(root: Element): void {
  let focused: Element | undefined;
  root.addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    if (document.activeElement === document.body)
      root.querySelector<HTMLElement>("[data-stage]")?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
