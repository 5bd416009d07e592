import { expect, test } from "vitest";
import { QUINE_LINES } from "../../src/quine/text";
import { Arena } from "../../src/sessions/snake/arena";
import { TelnetPlayer } from "../../src/sessions/snake/telnetPlayer";
import { linkTo } from "./snake/stage";

const [IAC, DONT, DO, WONT, WILL] = [255, 254, 253, 252, 251];
const [ECHO, SGA, STATUS, TYPE, NAWS, SPEED, ENVIRON] = [1, 3, 5, 24, 31, 32, 39];

/** Gives what the arena answers to each command in turn. */
function talk() {
  const arena = new Arena([1]);
  const sent = [];
  const player = new TelnetPlayer(
    arena,
    arena.enter(""),
    QUINE_LINES,
    linkTo((data) => sent.push(...data)),
  );
  return (verb, option) => {
    sent.length = 0;
    player.receive(Uint8Array.of(IAC, verb, option));
    return [...sent];
  };
}

test("of PuTTY's opening, what crosses our own is not answered, and the rest is accepted or refused", () => {
  const say = talk();
  expect(say(WILL, NAWS)).toEqual([]);
  expect(say(WILL, SPEED)).toEqual([IAC, DONT, SPEED]);
  expect(say(WILL, TYPE)).toEqual([IAC, DONT, TYPE]);
  expect(say(WILL, ENVIRON).slice(0, 3)).toEqual([IAC, 250, ENVIRON]);
  expect(say(DO, ECHO)).toEqual([]);
  expect(say(WILL, SGA)).toEqual([IAC, DO, SGA]);
  expect(say(DO, SGA)).toEqual([]);
});

test("only a change is answered, so no loop can start", () => {
  const say = talk();
  expect([say(DO, STATUS), say(DONT, STATUS), say(WONT, TYPE)]).toEqual([[IAC, WONT, STATUS], [], []]);
  expect([DO, DO, DONT, DONT, DO].map((verb) => say(verb, ECHO))).toEqual([
    [],
    [],
    [IAC, WONT, ECHO],
    [],
    [IAC, WILL, ECHO],
  ]);
  expect(say(WONT, NAWS)).toEqual([]);
});
