// Unsaved work and saves in a browser, through killed tabs and second ones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { expect, launch, open, started } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name */
const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8");

/** @param {Page} page */
async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await started(tab);
  return tab;
}

/** @param {Page} page @param {string} glyph */
async function dab(page, glyph, x = 200) {
  await started(page);
  await page.keyboard.type(glyph);
  await expect(page, new RegExp(`${glyph} +√Glyph`));
  await page.mouse.click(x, 300, { delay: 50 });
  await expect(page, "Not saved");
}

/**
 * Waits until the browser holds this many drafts.
 * @param {Page} page
 * @param {number} count
 */
async function expectDrafts(page, count) {
  const stored = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("glyphic");
      // Making the database is the game's job.
      opening.onupgradeneeded = () => opening.transaction?.abort();
      opening.onerror = () => resolve(0);
      opening.onsuccess = () => {
        const all = opening.result.transaction("drafts").objectStore("drafts").getAll();
        all.onsuccess = () => resolve(all.result.filter((value) => value.id).length);
      };
    });
  for (let tries = 0; (await page.evaluate(stored)) !== count; tries++) {
    assert.ok(tries < 600, `there are not ${count} drafts`);
    await page.waitForTimeout(50);
  }
}

/** @param {Page} page */
async function kill(page) {
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
}

test("two tabs keep their own work, and it outlives them", async (t) => {
  const first = await open(t, browser, "paint");
  const url = first.url();
  await dab(first, "Q");
  await expectDrafts(first, 1);
  const second = await anotherTab(first);
  await dab(second, "%");
  await expectDrafts(second, 2);
  await second.close();
  await kill(first);

  const saved = [];
  for (const left of [1, 0]) {
    const tab = await anotherTab(first, url);
    await expect(tab, "unsaved work with no name");
    await tab.keyboard.press("Enter");
    await expect(tab, "you had not saved");
    const download = tab.waitForEvent("download");
    await tab.keyboard.press("Control+s");
    saved.push(readFileSync(await (await download).path(), "utf8").split("|")[1]);
    await expectDrafts(tab, left);
  }
  assert.deepEqual(saved.sort(), ["%\n", "Q\n"]);
});

test("the last strokes outlive the Back button", async (t) => {
  const page = await open(t, browser, "paint");
  await dab(page, "%");
  // Within the second for which the next write would wait.
  await page.mouse.click(400, 300, { delay: 30 });
  await expect(page, /%.+%/);
  await page.goBack();
  await page.goForward();
  await expect(page, "unsaved work with no name");
  await page.keyboard.press("Enter");
  await expect(page, /%.+%/);
});

test("a page that goes into the back/forward cache keeps its work, and plays on", async (t) => {
  const page = await open(t, browser, "paint");
  await dab(page, "%");
  // Playwright turns that cache off, so this sends its event.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await expectDrafts(page, 1);
  await page.mouse.click(400, 300, { delay: 30 });
  await expect(page, /%.+%/);
});

test("a tab that is hidden keeps its work before the next frame", async (t) => {
  const page = await open(t, browser, "paint");
  const url = page.url();
  await dab(page, "%");
  await page.mouse.click(400, 300, { delay: 30 });
  await expect(page, /%.+%/);
  await page.evaluate(async () => {
    // As on a phone: no more frames, and no word when the tab is dropped.
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectDrafts(page, 1);
  await kill(page);

  const tab = await anotherTab(page, url);
  await expect(tab, "unsaved work with no name");
  await tab.keyboard.press("Enter");
  await expect(tab, /%.+%/);
});

test("a page that can keep nothing says so at once", async (t) => {
  const before = () => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const page = await open(t, browser, "paint", { before });
  await dab(page, "%");
  await expect(page, /can't be kept[^]*SecurityError/);
});

test("what the first release stored opens, and a best score is never lowered", async (t) => {
  const paint = await open(t, browser, "paint");
  /** @param {Page} page @param {string} key @param {string} value */
  const store = (page, key, value) =>
    page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value]);
  await store(paint, "glyphic/5:Paint/unsaved", released("saves/game-_paint/key-unsaved"));
  await paint.reload();
  await expect(paint, "you had not saved");
  await expect(paint, "xxx");

  const snake = await open(t, browser, "snake");
  await store(snake, "glyphic/5:Snake/best", released("saves/game-_snake/key-best"));
  await snake.reload();
  await expect(snake, /Best +1/);
  await store(snake, "glyphic/5:Snake/best", "0");
  await snake.reload();
  await expect(snake, /Best +0/);
  await store(snake, "glyphic/5:Snake/best", "40");
  await snake.keyboard.press("Enter");
  await expect(snake, /Best +40/);
});
