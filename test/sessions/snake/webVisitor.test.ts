import { expect, test } from "vitest";
import { tick } from "../../../src/games/snake/tick";
import { Arena } from "../../../src/sessions/snake/arena";
import { parseArenaMessage } from "../../../src/sessions/snake/messages";
import { WebVisitor } from "../../../src/sessions/snake/webVisitor";
import { linkTo } from "./stage";

function visit(arena) {
  const heard = [];
  const link = linkTo((text) => heard.push(parseArenaMessage(text)));
  const visitor = new WebVisitor(arena, link);
  return { heard, link, visitor, say: (message) => visitor.receive(JSON.stringify(message)) };
}

test("a watcher rebuilds the world from a snapshot and events, and never sees the seed", () => {
  const arena = new Arena([987654321], 4);
  for (let count = 0; count < 20; count++) arena.tick();
  const { heard } = visit(arena);
  for (let count = 0; count < 100; count++) arena.tick();
  const [snapshot, ...ticks] = heard;
  expect(ticks.reduce((world, { events }) => tick(world, events).world, snapshot.world)).toEqual(arena.world);
  expect(JSON.stringify(heard)).not.toContain("987654321");
});

test("a visitor joins, turns and goes back to watching", () => {
  const arena = new Arena([1]);
  const { heard, say } = visit(arena);
  say({ type: "join", name: " Ada\x07" });
  say({ type: "turn", direction: "left" });
  arena.tick();
  arena.tick();
  expect(arena.world.snakes).toMatchObject([{ name: "Ada", heading: "left" }]);
  say({ type: "leave" });
  arena.tick();
  expect(arena.world.snakes).toEqual([]);
  expect(heard.filter(({ type }) => type === "seat").map(({ id }) => id)).toEqual([0, null]);
});

/** Joins and moves, as a guest must to be ranked. */
function play(arena, { say }, join) {
  say({ type: "join", ...join });
  say({ type: "turn", direction: "left" });
  for (let count = 0; count < 3; count++) arena.tick();
  return arena.leaderboard.map(({ name }) => name).sort();
}

test("a guest who reloads, and then watches and gives a name, has one row throughout", () => {
  const arena = new Arena([1]);
  const first = visit(arena);
  expect(play(arena, first, { name: "", key: "k" })).toEqual(["guest 1"]);
  first.visitor.close();
  const second = visit(arena);
  expect(play(arena, second, { name: "", key: "k" })).toEqual(["guest 1"]);
  second.say({ type: "leave" });
  arena.tick();
  expect(play(arena, second, { name: "Ada", key: "k" })).toEqual(["Ada"]);
  expect(second.heard.findLast(({ leaderboard }) => leaderboard).leaderboard).toEqual(arena.leaderboard);
});

test("two players of one name have a row each, while one watches and after the other reloads", () => {
  const arena = new Arena([1]);
  const [one, other] = [visit(arena), visit(arena)];
  play(arena, one, { name: "Ada" });
  one.say({ type: "leave" });
  expect(play(arena, other, { name: "Ada", key: "k" })).toEqual(["Ada", "Ada 2"]);
  for (const { visitor } of [one, other]) visitor.close();
  play(arena, visit(arena), { name: "Ada", key: "k" });
  expect(arena.world.snakes.map(({ name }) => name)).toEqual(["Ada 2"]);
});

test("a full arena refuses a seat and may still be watched", () => {
  const { heard, link, say } = visit(new Arena([1], 64));
  say({ type: "join", name: "Ada" });
  expect(heard.at(-1)).toEqual({ type: "refused", reason: "The arena is full: it holds 64 snakes." });
  expect(link.outcome).toBeUndefined();
});

test.each(["", "{", "null", '{"type":"join"}', '{"type":"turn","direction":"in"}', '{"type":"leave","id":1}'])(
  "the message %j ends the visit, and nothing after it counts",
  (text) => {
    const arena = new Arena([1]);
    const { heard, link, visitor, say } = visit(arena);
    visitor.receive(text);
    say({ type: "join", name: "Ada" });
    arena.tick();
    expect([heard.at(-1).type, link.outcome, arena.world.snakes]).toEqual(["refused", "sent an invalid message", []]);
  },
);

test("a visitor who fell behind gets a new snapshot and the state of their seat", () => {
  const arena = new Arena([1]);
  const { heard, link, say } = visit(arena);
  say({ type: "join", name: "Ada" });
  heard.length = 0;
  link.congested = true;
  arena.tick();
  say({ type: "leave" });
  link.congested = false;
  arena.tick();
  expect(heard).toMatchObject([
    { type: "snapshot", world: arena.world },
    { type: "seat", id: null },
  ]);
});
