import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createTimeline } from "../../../src/shell/state/timeline";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function openEnded() {
  const timeline = createTimeline({
    stepsPerSecond: 10,
    async extend() {
      await new Promise((done) => setTimeout(done, 30));
      timeline.grow(timeline.getState().length + 1);
      return true;
    },
  });
  timeline.setState({ isOpenEnded: true });
  return timeline;
}

test("plays at its speed, stops at the end, and then starts over", () => {
  const timeline = createTimeline({ stepsPerSecond: 2 });
  timeline.load(10, 0);
  timeline.setState({ speed: 2 });
  timeline.play();
  vi.advanceTimersByTime(1000);
  expect(timeline.getState().step).toBe(4);
  vi.advanceTimersByTime(5000);
  expect(timeline.getState()).toMatchObject({ step: 10, isPlaying: false });
  timeline.play();
  expect(timeline.getState()).toMatchObject({ step: 0, isPlaying: true });
});

test("steps asked for while a new one is being made all count, in order", async () => {
  const timeline = openEnded();
  for (const steps of [1, 1, 1, 1, 1, -1, -1]) timeline.stepBy(steps);
  await vi.runAllTimersAsync();
  expect(timeline.getState()).toMatchObject({ step: 3, length: 5 });
});

test("a live run is followed only while playing", () => {
  const timeline = createTimeline({ stepsPerSecond: 10, isLive: true });
  timeline.play();
  timeline.grow(1);
  timeline.pause();
  timeline.grow(2);
  expect(timeline.getState()).toMatchObject({ step: 1, length: 2 });
});
