// The playground, as a visitor uses it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect, launch, open, pagePath } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());

/** @param {string} words */
const counter = (words) =>
  `local n = 0\nfunction update(ctx) if ctx:pressed("x") then n = n + 1 end end\nfunction draw(frame) frame:print(0, 0, "${words} " .. n) end`;

/**
 * @param {Page} page
 * @param {string} text
 */
async function expectInGame(page, text) {
  const frame = await (await page.waitForSelector("#game[srcdoc]")).contentFrame();
  await expect(frame ?? assert.fail("the game has no frame"), text);
}

/**
 * @param {Page} page
 * @param {string} code
 */
async function write(page, code) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

/** @param {Page} page */
const ownGames = (page) => page.locator('optgroup[label="Yours"] option').count();

test("the game follows the code, keeps its state, and marks an error at its line", async (t) => {
  const page = await open(t, browser, "playground");
  await expectInGame(page, "¡Hola!");
  await write(page, counter("first"));
  await expectInGame(page, "first 0");
  await page.click("#game");
  await page.keyboard.press("x");
  await expectInGame(page, "first 1");

  await write(page, counter("second").replace("then", "than"));
  await page.waitForSelector(".cm-line:nth-child(2) .cm-lintRange-error");
  assert.match(await page.innerText("#status"), /^main.lua:2: /);
  await write(page, counter("second"));
  await expectInGame(page, "second 1");
  await page.waitForSelector(".cm-lintRange-error", { state: "detached" });
  await page.click("#restart");
  await expectInGame(page, "second 0");
});

test("calls and names are completed", async (t) => {
  const page = await open(t, browser, "playground");
  for (const [typed, offered] of [
    ["frame:print_w", "print_wrapped"],
    ["Sound.CO", "COIN"],
    ['x = "light-ma', "light-magenta"],
  ]) {
    await write(page, "\n");
    await page.keyboard.type(typed);
    await page.waitForSelector(`.cm-completionLabel:text("${offered}")`);
  }
});

test("work outlasts a reload and a killed tab, and neither a link nor a second tab replaces it", async (t) => {
  const page = await open(t, browser, "playground");
  const address = page.url().split("#")[0];
  await write(page, counter("shared"));
  await page.click("#share");
  await page.waitForSelector("#link:visible");
  const link = await page.inputValue("#link");
  await write(page, counter("mine"));
  await page.reload();
  await expectInGame(page, "mine 0");

  const second = await page.context().newPage();
  await second.goto(link);
  await expectInGame(second, "shared 0");
  await write(second, counter("theirs"));
  assert.equal(await ownGames(second), 2);
  await second.close();

  const third = await page.context().newPage();
  await third.goto(page.url());
  await write(third, counter("one way"));
  await write(page, counter("another way"));
  await third.goto(`${address}#code=cut`);
  await third.waitForSelector('#warning:text("damaged")');
  const kept = await page.evaluate(() => Object.values(localStorage).join());
  for (const words of ["theirs", "one way", "another way"]) assert.ok(kept.includes(words), words);
});

test("a download is a page that plays by itself", async (t) => {
  const page = await open(t, browser, "playground");
  await write(page, counter("</script>"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  await download.saveAs(pagePath("downloaded"));
  await expect(await open(t, browser, "downloaded"), "</script> 0");
});

test("on a phone, the game, the code and every button are in view", async (t) => {
  const viewport = { width: 390, height: 780 };
  const page = await open(t, browser, "playground", {
    viewport,
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });
  await page.selectOption("#games", { label: "template: dungeon" });
  // The emulated density doesn't reach a sandboxed frame, which so has half of a phone's columns.
  await expectInGame(page, "Floor 1");
  await page.tap(".cm-content");
  await page.keyboard.type(" ");

  for (const id of ["game", "editor", "games", "restart", "share", "download", "delete"]) {
    const box = (await page.locator(`#${id}`).boundingBox()) ?? assert.fail(`${id} is hidden`);
    assert.ok(box.x + box.width <= viewport.width && box.y + box.height <= viewport.height, id);
    assert.ok(box.width >= 20 && box.height >= 40, id);
  }
});
