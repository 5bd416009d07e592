import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { gameNamed } from "../../src/games/table";
import { readHandIns, toldApart } from "../../src/league/handIns/handIns";

const PY = "def move(board, me): return board.index('')";
const JS = 'function move(board) { return board.indexOf(""); }';
const HELPER = "def free(board): return 0";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, bytesOf(each)])));
const givenOf = (path, content) => ({
  path: path.split("/"),
  size: bytesOf(content).length,
  read: async () => bytesOf(content),
});

async function read(given, game = "tictactoe") {
  const { entered, skipped } = await readHandIns(gameNamed(game), given);
  const entrants = toldApart(entered);
  return {
    entrants,
    files: Object.fromEntries(entrants.map(({ name, file }) => [name, file])),
    skipped: skipped.map(({ path, reason }) => `${path}: ${reason}`),
  };
}

const inFolder = (files, game) =>
  read(
    Object.entries(files).map(([path, each]) => givenOf(`class/${path}`, each)),
    game,
  );
const inZip = (files, game) => read([givenOf("class.zip", zipOf(files))], game);

describe.each([
  ["a folder", inFolder],
  ["a zip", inZip],
])("in %s,", (_, readClass) => {
  test.each([
    ["Ada Lovelace_123456_assignsubmission_file_/bot.py", "Ada Lovelace"],
    ["Ada Lovelace_123456_assignsubmission_file/src/first.py", "Ada Lovelace"],
    ["Ada Lovelace_123456_assignsubmission_file_my_bot.py", "Ada Lovelace"],
    ["download/lovelaceada_1234567_98765432_bot.py", "lovelaceada"],
    ["lovelaceada_LATE_1234567_98765432_bot-2.py", "lovelaceada"],
    ["Maria Fernanda Gonzalez Rodriguez de la Cruz/first.py", "Maria Fernanda Gonzalez Rodriguez de la Cruz"],
    ["Zoë/src/bot.py", "Zoë"],
    ["Ada/project/code/bot.py", "Ada"],
    ["ada.py", "ada"],
  ])("%s is %s's", async (path, name) => {
    expect((await readClass({ [path]: PY, "bo.mjs": JS, "Cy/bot.js": JS })).files).toEqual({
      [name]: path,
      bo: "bo.mjs",
      Cy: "Cy/bot.js",
    });
  });

  test.each([
    [
      ["all/Ada/bot.py", "all/Bo/src/bot.py"],
      ["Ada", "Bo"],
    ],
    [
      ["all/ada.py", "all/bo.py"],
      ["ada", "bo"],
    ],
    [["all/Ada/src/bot.py"], ["Ada"]],
    [
      ["all/Ada/bot.py", "all/Bo/bot.py", "sample.py"],
      ["Ada", "Bo", "sample"],
    ],
    [
      ["one/Ada/bot.py", "one/Bo/bot.py", "two/Ada/bot.py", "two/Cy/bot.py"],
      ["Bo", "Cy", "one/Ada", "two/Ada"],
    ],
    [
      ["Ada/v1/bot.py", "Ada/v2/bot.py", "Bo/bot.py"],
      ["Ada/v1/bot", "Ada/v2/bot", "Bo"],
    ],
    [
      ["Al_11_assignsubmission_file/bot.py", "Al_12_assignsubmission_file/bot.py"],
      ["Al (11)", "Al (12)"],
    ],
    [["bot.py"], ["class"]],
  ])("%j are %j", async (paths, names) => {
    const { files } = await readClass({ ...Object.fromEntries(paths.map((path) => [path, PY])), "read me.txt": "" });
    expect(Object.keys(files).sort()).toEqual(names);
  });

  test("a helper goes with its own student's bot, and is no entrant", async () => {
    const { entrants, skipped } = await readClass({
      "Ada/play.py": "import mine",
      "Ada/mine.py": `import rules\n${PY}`,
      "Ada/rules.py": "def move(board, cell): pass",
      "Ada/report.pdf": "",
      "bo_1234_5678_bot-1.py": PY,
      "bo_1234_5679_helper-1.py": HELPER,
      "cy.py": `import tools\n${PY}`,
      "tools.py": HELPER,
      "dee.py": "def mvoe(): pass",
      "Eve/report.pdf": "",
    });
    expect(Object.fromEntries(entrants.map(({ name, folder }) => [name, Object.keys(folder?.files ?? {})]))).toEqual({
      Ada: ["play.py", "rules.py"],
      bo: ["helper.py"],
      cy: [],
      dee: [],
    });
    expect(skipped.map((each) => each.replace(/^[^/]*\//, ""))).toEqual([
      "tools.py: it is a helper, and a file in nobody's folder stands alone.",
      "Ada/rules.py: Ada's bot is taken to be mine.py.",
      "Eve: it holds no bot, only report.pdf.",
    ]);
  });

  test("a student's own zip is a folder, and a damaged one costs only its student", async () => {
    const own = zipOf({ "hw/bot.py": PY, "hw/helper.py": HELPER, "__MACOSX/hw/._bot.py": "" });
    const { entrants, skipped } = await readClass({
      "ada_1234_5678_hw.zip": own,
      "bo.zip": own,
      "cy.zip": own.slice(0, -30),
    });
    const folder = { main: "bot.py", files: { "helper.py": HELPER } };
    expect(entrants).toMatchObject([
      { name: "ada", folder },
      { name: "bo", folder },
    ]);
    expect(skipped).toEqual([expect.stringContaining("cy.zip: it is not a whole zip file.")]);
  });
});

describe("a zip", () => {
  /** Changes the one file's entry in the list at the end. */
  function patched(zip, change) {
    const buffer = Buffer.from(zip);
    change(buffer.subarray(buffer.lastIndexOf("PK\x01\x02")));
    return read([givenOf("class.zip", buffer)]);
  }

  test.each([
    ["Latin-1", 0xe9],
    ["DOS", 0x82],
  ])("may name its files in %s", async (_, byte) => {
    const { files } = await patched(zipOf({ "Jos?/bot.py": PY }), (entry) => entry.writeUInt8(byte, 46 + 3));
    expect(files).toEqual({ José: "José/bot.py" });
  });

  test.each([
    [
      "that unpacks past the limit",
      (entry) => entry.writeUInt32LE(2 ** 30, 24),
      "class.zip: it unpacks to more than 256 MiB.",
    ],
    ["that understates a size", (entry) => entry.writeUInt32LE(1000, 24), "class.zip/ada.py: it is damaged."],
    ["with a password", (entry) => entry.writeUInt16LE(1, 8), "class.zip/ada.py: it is locked with a password."],
  ])("%s is refused", async (_, change, message) => {
    expect(await patched(zipOf({ "ada.py": new Uint8Array(2 ** 20) }), change)).toMatchObject({
      entrants: [],
      skipped: [message],
    });
  });
});
