import { expect, test } from "vitest";
import { namesOfKey } from "../../../src/shell/ui/keyNames";

const names = (key, code) => namesOfKey({ key, code, shiftKey: false });

test.each([
  ["Russian", "р"],
  ["Greek", "η"],
  ["Korean", "ㅗ"],
  ["a composing layout", "Process"],
])("H is H in %s", (_, key) => expect(names(key, "KeyH")).toContain("h"));

test("on AZERTY a letter is what it types, and steering goes by the key's place", () => {
  expect(names("z", "KeyW")).toEqual(["KeyW", "z"]);
  expect(names("&", "Digit1")).toContain("1");
});
