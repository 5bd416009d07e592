import { type ReactNode, useMemo } from "react";
import { figure } from "../../common/words";
import type { Recording } from "../../games/snake/recording";
import { Chart } from "../../shell/ui/Chart";

const whole = (value: number): string => figure(value);

/** A lone snake's length over its first `length` ticks. */
export default function LengthChart({ recording, length }: { recording: Recording; length: number }): ReactNode {
  const lines = useMemo(() => {
    const { start, meals } = recording;
    const points = [
      { step: 0, length: start.snakes[0]?.body.length ?? 0 },
      ...meals.filter(({ step }) => step <= length),
    ];
    return [
      { label: "length", x: points.map(({ step }) => start.tick + step), y: points.map((point) => point.length) },
    ];
  }, [recording, length]);
  return <Chart title="Length by tick" lines={lines} formatX={whole} formatY={whole} />;
}
