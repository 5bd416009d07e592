import { button, downloadFrom, expect, status, test } from "./harness";

const node = (page, name) => page.getByRole("img", { name: /^A graph/ }).getByText(name, { exact: true });

test("a graph is typed, drawn on, searched and handed in, and its names stay text", async ({ page }) => {
  await page.goto("#/graphs?algorithm=ucs");
  await button(page, "Edit").click();
  const text = page.getByLabel("The graph as text");
  await text.fill('start: S\ngoal: G\nS - "<b>&": 2\n"<b>&" - G: 2');
  await node(page, "<b>&").waitFor();
  const before = await node(page, "G").boundingBox();
  await node(page, "G").hover();
  await page.mouse.down();
  await page.mouse.move(before.x - 40, before.y + 120, { steps: 3 });
  await page.mouse.up();
  await expect(button(page, "Tidy")).toBeEnabled();
  await node(page, "S").click();
  await button(page, "Join to…").click();
  await node(page, "G").click();
  await page.getByLabel("Cost, S to G").fill("3,5");
  await page.keyboard.press("Enter");
  await expect(text).toHaveValue(/S - G: 3\.5/);

  await button(page, "Done").click();
  await expect(status(page)).toContainText("Starting at S");
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("S → G costs 3.5");
  expect(await downloadFrom(page, "Export LaTeX")).toContain("\\&");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export SVG").first().click()]);
  const svg = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  const names = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "image/svg+xml").querySelectorAll("text")].map(
        (each) => each.textContent,
      ),
    svg,
  );
  expect(names).toContain("<b>&");
});

test("a button that is pressed straight after a rename acts on the renamed node", async ({ page }) => {
  await page.goto("#/graphs");
  await button(page, "Start blank").click();
  await expect(button(page, "Done")).toBeDisabled();
  const text = page.getByLabel("The graph as text");
  await text.fill("S - A: 1\nA - b: 1\nB - s: 2");
  await expect(page.getByRole("region", { name: "2 warnings" }).getByRole("listitem")).toHaveCount(2);
  await node(page, "A").click();
  await page.getByLabel("Name").fill("Mill");
  await page.getByRole("checkbox", { name: "Goal" }).click();
  await expect(text).toHaveValue(/goal: Mill\n/);
});

test("a double click on the right node answers one question", async ({ page }) => {
  await page.goto("#/graphs?example=greedy&algorithm=astar&mode=practice");
  await page.getByRole("region", { name: "Answers" }).getByText("Marsh").waitFor();
  await node(page, "Marsh").dblclick();
  await expect(status(page)).toContainText("That was right. This is question 2");
});

test("a tree's leaf is edited in place, and practice on it ends with a score", async ({ page }) => {
  await page.goto("#/graphs?kind=tree&example=equal&mode=edit");
  await page
    .getByRole("img", { name: /^A game tree/ })
    .getByText("7")
    .click();
  await page.getByLabel("Value").fill("2");
  await button(page, "Done").click();
  await button(page, "Practise").click();
  const answer = (name) =>
    page.getByRole("region", { name: "Answers" }).getByRole("button", { name, exact: true }).click();
  await answer("4");
  await expect(status(page)).toContainText("takes the least of what it has seen: 4 and 2");
  for (const name of ["2", "No cut", "No cut", "4", "4"]) await answer(name);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("4 of 5 right at the first try");
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });
  test("a large search tree is exported whole and for a white page, and its table for Excel", async ({ page }) => {
    await page.goto("#/graphs?algorithm=dfs&duplicates=none&t=80");
    const [, nodes] = /of (\d+) nodes/.exec(await page.getByText("The export has them all").textContent());
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export SVG").last().click()]);
    const svg = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    const reds = (pattern) => [...svg.matchAll(pattern)].map(([, red]) => Number(red));
    expect(reds(/<text[^>]* fill="rgb\((\d+)/g)).toHaveLength(Number(nodes));
    expect(reds(/^<svg[^>]*><rect[^>]* fill="rgb\((\d+)/g)).toEqual([255]);
    expect(await downloadFrom(page, "Export CSV")).toMatch(/^\ufeff"Step"/);
  });
});

test("an embed under a sandbox says which conventions it uses", async ({ page, staticHost }) => {
  staticHost.pages["/course.html"] =
    '<iframe sandbox="allow-scripts allow-same-origin" width="800" height="560" src="./#/graphs?embed=1&algorithm=ucs&ties=alphabetical"></iframe>';
  await page.goto(`${staticHost.url}course.html`);
  await expect(page.frameLocator("iframe").getByText("Ties go to the alphabet.")).toBeVisible();
});
