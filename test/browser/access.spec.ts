import AxeBuilder from "@axe-core/playwright";
import { button, expect, HARDEST, RANDOM_BOARD, TEXTBOOK, test } from "./harness";

/** A link, what to wait for, and a button to press first. */
const STATES = {
  home: ["#/", "A playground for game search"],
  "tic-tac-toe": ["#/tictactoe?opponent=hunter&moves=0482637&t=4&verdicts=1", "lost the game"],
  minimax: ["#/tictactoe?view=search&board=XO_/_X_/__O&step=36", "Nodes so far"],
  "four in a row": ["#/connect4?view=analysis&moves=44444433333356", "can win"],
  "Monte Carlo search": ["#/connect4?view=search&algorithm=mcts&step=20", "Playout 20"],
  "your own game": ["#/own?moves=00", "Your move"],
  "a bad link": ["#/puzzle?board=1", "cannot be opened"],
  "a running solve": [HARDEST, "Solving…", "Solve"],
  "a solution": ["#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&moves=q&from=0", "Shortest solution"],
  search: [`${TEXTBOOK}&step=3`, "Expanding"],
  race: ["#/puzzle?view=race&run=1", "Memory over time"],
  snake: ["#/snake?focus=1&run=1", "It searched"],
  arena: ["#/snake?mode=online", "You are in the arena", "Join"],
  "idle challenges": ["#/challenges", "Win two flags"],
  match: ["#/challenges?mode=run&player=house&opponent=random", "lost round"],
  typing: ["#/challenges?mode=type&challenge=puzzle", "Are you ready?"],
  bots: ["#/bots", "Your score", "Run bot"],
  graph: ["#/graphs?example=inconsistent&t=3", "not consistent"],
  "a stub": ["#/check?task=alphabeta", "Write alpha-beta"],
  "a failing case": ["#/check?language=javascript", "It goes wrong at the end", "Run checks"],
  mazes: ["#/maze?lesson=pocket", "misled"],
  "editing a graph": ["#/graphs?mode=edit", "Estimate h", "Add node"],
  "practice on a tree": ["#/graphs?kind=tree&mode=practice", "What value"],
  league: ["#/league?of=0&against=1", "comes first", "Run league"],
  projector: ["#/snake?mode=projector", "Only this machine can join"],
  keys: ["#/snake", "Show this list", "Keys"],
};

for (const [name, [link, text, press]] of Object.entries(STATES)) {
  test(`${name}: axe finds nothing, light on a desktop or dark at 360 px, and nothing scrolls sideways`, async ({
    page,
  }) => {
    // Else axe may pass over a result that is yet to fade in, or measure its colours on the way.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(link);
    if (press) await button(page, press).click();
    await expect(page.getByText(text).first()).toBeVisible();
    await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
    // A desktop, a phone, and that desktop at 200% zoom.
    for (const [colorScheme, width, height] of [
      ["light", 1280, 720],
      ["dark", 360, 740],
      ["dark", 640, 360],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
        .toBeLessThanOrEqual(0);
      if (width === 640) continue;
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))).toEqual(
        [],
      );
    }
  });
}

test("? lists the page's keys, and Escape closes the list", async ({ page }) => {
  await page.goto("#/snake");
  await button(page, "Keys").waitFor();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("The previous and the next death");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

for (const [reducedMotion, animations] of [
  ["reduce", 0],
  ["no-preference", 1],
]) {
  test(`with reduced motion set to ${reducedMotion}, a move starts ${animations} animations`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      window.animations = 0;
      Element.prototype.animate = () => window.animations++;
    });
    await page.goto(`#/puzzle?board=${RANDOM_BOARD}&moves=w&t=0`);
    await button(page, "Step forward").click();
    await expect(page.getByRole("status")).toContainText("moved");
    expect(await page.evaluate(() => window.animations)).toBe(animations);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("every page's status, board and main button are on the first screen, upright or sideways", async ({ page }) => {
    for (const [route, name, board] of [
      ["tictactoe", "New game", "[aria-label=Board]"],
      ["puzzle", "Solve", "[aria-label=Board]"],
      ["snake", "New game", "canvas"],
      ["challenges", "Run match", "[aria-label=Transcript]"],
      ["bots", "Run bot", ".cm-editor"],
      ["maze", "Undo", "canvas"],
      ["graphs", "Practise", "[aria-label^='A graph of']"],
      ["league", "Run league", "[aria-label=Entrants]"],
    ]) {
      await page.goto(`#/${route}`);
      for (const [width, height, least] of [
        [360, 640, 300],
        [640, 360, 280],
      ]) {
        await page.setViewportSize({ width, height });
        for (const part of [page.getByRole("status"), button(page, name), page.locator(board)])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        expect((await page.locator(board).boundingBox()).width).toBeGreaterThanOrEqual(least);
      }
    }
  });

  test("an editor keeps its width when a keyboard takes half the height", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 330 });
    await page.goto("#/graphs?mode=edit");
    expect((await page.locator("textarea").boundingBox()).width).toBeGreaterThan(300);
  });

  test("upright, a result lies below a four-in-a-row board that keeps its size", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await page.goto("#/connect4?opponent=random&moves=1212121");
    const result = page.getByRole("region", { name: "Result" });
    await expect(result).toBeInViewport({ ratio: 0.99 });
    const board = await page.getByRole("grid").boundingBox();
    expect(board.width).toBeGreaterThan(350);
    expect((await result.boundingBox()).y).toBeGreaterThan(board.y + board.height);
  });

  test("sideways, a result lies beside the board", async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await page.goto("#/tictactoe?opponent=random&moves=03142");
    const result = page.getByRole("region", { name: "Result" });
    await expect(result).toBeInViewport({ ratio: 0.99 });
    const board = await page.getByRole("grid").boundingBox();
    expect((await result.boundingBox()).x).toBeGreaterThan(board.x + board.width);
  });

  test("a trial's table stays within the page, and its figures are explained", async ({ page }) => {
    await page.goto("#/bots?kind=connect4&seed=1");
    await button(page, "Run bot").tap();
    await expect(page.getByText("Accuracy is the share")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("the views leave the whole menu button in sight", async ({ page }) => {
    await page.goto("#/connect4");
    const views = await page.getByRole("radio", { name: "Game" }).boundingBox();
    const menu = await page.getByRole("button", { name: /^Menu/ }).boundingBox();
    expect(menu.x + menu.width).toBeLessThan(views.x);
  });

  test("the second half of a double tap does not move a slider that has come under the finger", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("#/connect4?opponent=tactics&seed=1&moves=15253575&t=6");
    await expect(page.getByRole("status")).toContainText("Move 7 lost the game");
    const track = await page.getByRole("slider").boundingBox();
    await page.keyboard.press("End");
    const review = button(page, "See the losing move");
    await review.waitFor();
    const [x, y] = [(await review.boundingBox()).x + 6, track.y + 6];
    // Each touch says when it was made, so that a busy machine cannot draw the two apart.
    const device = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.1]) {
      await Promise.all([
        device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp }),
        device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 }),
      ]);
      await expect(review).toBeHidden();
    }
    await expect(page.getByRole("status")).toContainText("Move 7 lost the game");
  });

  test("a swipe that begins on a snake's result does not scroll the page", async ({ page, context }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("#/snake?rules=battle&size=16x16&seed=301&plain=1&speed=4");
    await page.locator("canvas").waitFor();
    await page.keyboard.press("d");
    await button(page, "Rewind").waitFor();
    const { x, y } = await page.getByRole("region", { name: "Result" }).boundingBox();
    const device = await context.newCDPSession(page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 50],
      ["touchMove", 150],
    ])
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 200, y: y + 30 - up }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a notice does not cover the button that caused it", async ({ page }) => {
    await page.goto("#/snake?plain=1");
    await page.locator("summary", { hasText: "Replays" }).tap();
    const opener = button(page, "Open replay");
    await opener.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
    await chooser.setFiles({ name: "bad.json", mimeType: "application/json", buffer: Buffer.from("{") });
    const notice = await page.getByRole("alert").boundingBox();
    await expect.poll(async () => (await opener.boundingBox()).y + 40).toBeLessThan(notice.y + 1);
  });

  test("a snake waits while its field is under the menu or scrolled away", async ({ page }) => {
    await page.goto("#/snake?players=you&speed=0.25");
    await page.locator("canvas").waitFor();
    const lookingAway = [
      () => page.evaluate(() => scrollTo(0, 450)),
      () => page.getByRole("button", { name: /^Menu/ }).tap(),
    ];
    for (const lookAway of lookingAway) {
      await page.keyboard.press("w");
      await expect(button(page, "Pause")).toBeVisible();
      await lookAway();
      await expect(button(page, "Play")).toBeVisible();
      await page.evaluate(() => scrollTo(0, 0));
    }
  });

  test("a board that was slid is offered the classic rule", async ({ page }) => {
    await page.goto("#/puzzle?board=1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15");
    await button(page, "Slide to that goal").tap();
    await button(page, "Solve").tap();
    await expect(page.getByRole("status")).toContainText("Shortest solution: 1 move");
  });

  test("a tap plays a cell", async ({ page }) => {
    await page.goto("#/tictactoe?opponent=rules");
    await page
      .getByRole("button", { name: /Row 1, column 1/ })
      .first()
      .tap();
    await expect(page.getByRole("status")).toContainText("O played centre");
  });
});
