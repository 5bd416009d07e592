import { expect, test } from "vitest";
import { finish, reporting, shared } from "../../src/search/job";

function* counting(log = []) {
  for (const step of [1, 2, 3]) {
    log.push(step);
    yield step;
  }
  return "done";
}

test("a job inside another reports in the outer one's terms and keeps its result", () => {
  expect([...reporting(counting(), (step) => step * 10)]).toEqual([10, 20, 30]);
  expect(finish(reporting(counting(), String))).toBe("done");
});

test("a shared job does its work once, even if its first caller gives up", () => {
  const log = [];
  const wait = shared(counting(log));
  const quitter = wait();
  quitter.next();
  quitter.return("stopped");
  expect([finish(wait()), finish(wait())]).toEqual(["done", "done"]);
  expect(log).toEqual([1, 2, 3]);
});
