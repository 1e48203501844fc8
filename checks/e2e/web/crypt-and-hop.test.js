// The roguelike and the platformer, by touch on an upright phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect, launch, open } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/**
 * Taps some words of the game.
 * @param {Page} page
 * @param {string} words
 */
async function tap(page, words) {
  await expect(page, words);
  const [x, y] = await page.evaluate((words) => {
    const lines = window.glyphic?.text().replace(/\n$/, "").split("\n") ?? [];
    const row = lines.findLastIndex((line) => line.includes(words));
    const box = document.querySelector("canvas")?.getBoundingClientRect() ?? new DOMRect();
    const height = box.height / lines.length;
    return [box.x + ((lines[row].indexOf(words) + 0.5) * height) / 2, box.y + (row + 0.5) * height];
  }, words);
  await page.touchscreen.tap(x, y);
}

test("a run of crypt outlasts a reload", async (t) => {
  const page = await open(t, browser, "crypt#seed=2", PHONE);
  await tap(page, "Descend");
  await expect(page, "THE OSSUARY");
  await tap(page, "pack");
  await tap(page, "throwing knife x2");
  await expect(page, "Tap aim");
  await tap(page, "back");

  await expect(page, "heal");
  const status = () => page.evaluate(() => window.glyphic?.text().split("\n")[0] ?? "");
  const fresh = await status();
  while ((await status()) === fresh) await page.getByText("Explore").tap();
  await tap(page, "pack");
  await expect(page, "Close");
  const played = await status();

  await page.reload();
  await tap(page, "Continue");
  await expect(page, "THE OSSUARY");
  assert.equal(await status(), played);
});

test("the frog runs by the stick and jumps by the button, both at once", async (t) => {
  const page = await open(t, browser, "hop", PHONE);
  await tap(page, "Set out");
  await expect(page, "0/10");

  const stick = (await page.locator("#stick").boundingBox()) ?? assert.fail();
  const button = (await page.getByText("Jump").boundingBox()) ?? assert.fail();
  const run = { id: 0, x: stick.x + stick.width - 5, y: stick.y + stick.height / 2 };
  const jump = { id: 1, x: button.x + 20, y: button.y + 20 };
  const screen = await page.context().newCDPSession(page);
  // Only the first firefly can be caught from the ground.
  for (let hops = 0; hops < 100; hops++) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [run, jump] });
    await page.waitForTimeout(400);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    if (await page.evaluate(() => /[2-9]\/10/.test(window.glyphic?.text() ?? ""))) return;
  }
  assert.fail("the frog never got past the first step");
});
