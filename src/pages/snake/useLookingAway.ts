import { useEffect, useEffectEvent } from "react";

/** Reports when the user can no longer see the stage: it is scrolled away, under a menu, or in a hidden tab. */
export function useLookingAway(onAway: () => void): void {
  const away = useEffectEvent(onAway);
  useEffect(() => {
    const ended = new AbortController();
    const options = { capture: true, signal: ended.signal };
    document.addEventListener("visibilitychange", () => document.hidden && away(), options);
    document.addEventListener("toggle", () => document.querySelector(":popover-open, :modal") && away(), options);
    const sight = new IntersectionObserver(([seen]) => seen.intersectionRatio < 0.5 && away(), { threshold: 0.5 });
    sight.observe(document.querySelector("[data-stage]") as Element);
    return () => {
      ended.abort();
      sight.disconnect();
    };
  }, []);
}
