import { useEffect, useState } from "react";
import { useShell } from "../../shell/ui/context";

/** Stop would only flicker beside a job that ends at once. */
export function useIsSlow(isRunning: boolean): boolean {
  const { clock } = useShell();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    return isRunning ? clock.after(1000, () => setSlow(true)) : undefined;
  }, [clock, isRunning]);
  return isRunning && isSlow;
}
