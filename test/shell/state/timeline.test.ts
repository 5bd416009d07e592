import { expect, test } from "vitest";
import { createTimeline } from "../../../src/shell/state/timeline";
import { manualClock } from "../../pages/tab";

const clock = manualClock();

/** Each request for more steps takes 30 ms. */
function openEnded() {
  const timeline = createTimeline(clock, {
    stepsPerSecond: 10,
    extend: (steps) => clock.after(30, () => timeline.grow(timeline.getState().length + steps)),
  });
  timeline.setState({ isOpenEnded: true });
  return timeline;
}

test("a replay stops at its end rather than play on", () => {
  const timeline = openEnded();
  timeline.load(5, 0);
  timeline.play();
  clock.pass(2000);
  expect(timeline.getState()).toMatchObject({ step: 5, length: 5, isPlaying: false });
});

test("fast play keeps its pace although steps take longer than a frame to make", () => {
  const timeline = openEnded();
  timeline.setState({ speed: 150 });
  timeline.play();
  clock.pass(10_000);
  timeline.pause();
  expect(timeline.getState().length).toBeGreaterThan(14_800);
});

test("plays at its speed, stops at the end, and then starts over", () => {
  const timeline = createTimeline(clock, { stepsPerSecond: 2 });
  timeline.load(10, 0);
  timeline.setState({ speed: 2 });
  timeline.play();
  clock.pass(1000);
  expect(timeline.getState().step).toBe(4);
  clock.pass(5000);
  expect(timeline.getState()).toMatchObject({ step: 10, isPlaying: false });
  timeline.play();
  expect(timeline.getState()).toMatchObject({ step: 0, isPlaying: true });
});

test("steps asked for while a new one is being made all count, in order", () => {
  const timeline = openEnded();
  for (const steps of [1, 1, 1, 1, 1, -1, -1]) timeline.stepBy(steps);
  clock.pass(1000);
  expect(timeline.getState()).toMatchObject({ step: 3, length: 5 });
});

test("a live run is followed only while playing", () => {
  const timeline = createTimeline(clock, { stepsPerSecond: 10, isLive: true });
  timeline.play();
  timeline.grow(1);
  timeline.pause();
  timeline.grow(2);
  expect(timeline.getState()).toMatchObject({ step: 1, length: 2 });
});
