// Phones, zooming and small windows.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect, launch, open, started } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const PHONE = { viewport: SIDEWAYS, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/**
 * Waits until the canvas is whole in view, clear of every control, and takes most of one side.
 * @param {Page} page
 */
async function inView(page) {
  await page.waitForFunction(() => {
    const box = /** @param {Element | null} element */ (element) =>
      element?.getBoundingClientRect() ?? new DOMRect();
    const [game, stage] = [box(document.querySelector("canvas")), box(document.querySelector("#stage"))];
    const { offsetLeft: x, offsetTop: y, width, height } = /** @type {VisualViewport} */ (visualViewport);
    const controls = [...document.querySelectorAll("#stick, #buttons div")]
      .map(box)
      .filter((box) => box.width);
    const shows = /** @param {DOMRect} box */ (box) =>
      box.left > x - 1 && box.top > y - 1 && box.right < x + width + 1 && box.bottom < y + height + 1;
    const clear = /** @param {DOMRect} box */ (box) =>
      box.left >= game.right || box.right <= game.left || box.top >= game.bottom;
    const filled = Math.max(game.width / stage.width, game.height / stage.height);
    return [game, ...controls].every(shows) && controls.every(clear) && filled > 0.5;
  });
  return (await page.locator("canvas").boundingBox()) ?? assert.fail();
}

test("a phone has a stick, buttons and drag, all at once", async (t) => {
  const page = await open(t, browser, "probe", PHONE);
  await expect(page, /size \d+x24[^]*device touch/);
  const stick = (await page.locator("#stick").boundingBox()) ?? assert.fail();
  const button = (await page.getByText("<i>Jump").boundingBox()) ?? assert.fail();
  const fingers = [
    { id: 0, x: stick.x + stick.width / 2, y: stick.y + 5 },
    { id: 1, x: button.x + 20, y: button.y + 20 },
    { id: 2, x: 400, y: 100 },
  ];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
  await expect(page, /held \[space mouse-left stick-up\][^]*device touch/);
  fingers[2].x += 84;
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers });
  await expect(page, "motion 10,0");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page, "held []");

  await page.keyboard.press("x");
  await expect(page, "device keyboard");
  const game = await inView(page);
  await page.touchscreen.tap(game.x + 5 * 8 + 4, game.y + 7 * 16 + 8);
  await expect(page, /pointer 5,7[^]*device touch/);
});

for (const flags of ["", "size=80x25", "size=200x60"]) {
  test(`a phone that is turned and turned back shows the game as before: ${flags}`, async (t) => {
    const page = await open(t, browser, `probe#${flags}`, { ...PHONE, viewport: UPRIGHT });
    await page.getByText("abc").waitFor();
    await page.waitForFunction(() => Number(window.glyphic?.tick()) > 20);
    const before = await inView(page);
    await page.setViewportSize(SIDEWAYS);
    await inView(page);
    await page.setViewportSize(UPRIGHT);
    assert.deepEqual(await inView(page), before);
    assert.equal(await page.evaluate(() => visualViewport?.scale), 1);
  });

  test(`the whole game stays in view at any zoom and in any window: ${flags}`, async (t) => {
    const page = await open(t, browser, `probe#${flags}`, { viewport: null });
    await started(page);
    const screen = await page.context().newCDPSession(page);
    // A zoom keeps the device pixels, and changes how many make a CSS pixel.
    for (const [width, height, zoom] of [
      [1200, 720, 1],
      [1200, 720, 1.25],
      [1200, 720, 3],
      [600, 360, 1],
      [300, 200, 1],
    ]) {
      const metrics = { width: width / zoom, height: height / zoom, deviceScaleFactor: zoom, mobile: false };
      await screen.send("Emulation.setDeviceMetricsOverride", metrics);
      await page.waitForFunction((width) => innerWidth === width, metrics.width);
      await inView(page);
    }

    const game = await inView(page);
    await page.mouse.move(game.x + 0.5, game.y + 0.5);
    await expect(page, "pointer 0,0");
    await screen.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await page.waitForFunction(() => visualViewport?.scale === 2);
    await inView(page);
  });
}

test("the file chooser opens from a long tap", async (t) => {
  // Asking the page anything would allow a chooser by itself, so the page only tells.
  const before = () => {
    const { click } = HTMLInputElement.prototype;
    let lifted = false;
    addEventListener("pointerup", () => (lifted = true), { capture: true });
    HTMLInputElement.prototype.click = function () {
      console.log(`lifted ${lifted}`);
      click.call(this);
    };
    setInterval(() => console.log(window.glyphic?.text().match(/held \S*/)?.[0]), 50);
  };
  const page = await open(t, browser, "probe#chooser", { ...PHONE, before });
  /** @param {string} start */
  const told = (start) => page.waitForEvent("console", (message) => message.text().startsWith(start));
  await told("held []");
  const screen = await page.context().newCDPSession(page);
  const opened = Promise.all([told("lifted"), page.waitForEvent("filechooser")]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 400, y: 100 }] });
  await told("held [mouse-left]");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const [message, chooser] = await opened;
  assert.equal(message.text(), "lifted true");
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from("a letter") });
  await expect(page, "opened a letter");
});

test("a phone's keyboard comes up for a field, types and deletes, and goes away", async (t) => {
  const page = await open(t, browser, "probe#steer", PHONE);
  await started(page);
  /** @param {boolean} wanted */
  const keyboardIsUp = (wanted) =>
    page.waitForFunction((wanted) => document.activeElement?.matches("[inputmode=text]") === wanted, wanted);
  const tapHome = () =>
    page.evaluate(() => [true, false].map((down) => window.glyphic?.button("home", down)));
  await tapHome();
  await keyboardIsUp(true);

  // Android names no key: it only edits the field.
  await page.keyboard.insertText("hi!");
  await expect(page, "typed [hi!]");
  await page.evaluate(() => document.execCommand("delete"));
  await expect(page, /typed \[hi\][^]*device touch/);
  await tapHome();
  await keyboardIsUp(false);
});

test("a game that reads text with no field gets a button for the keyboard", async (t) => {
  const page = await open(t, browser, "probe", PHONE);
  await page.getByText("abc").tap();
  await page.waitForFunction(() => document.activeElement?.matches("[inputmode=text]"));
  await page.keyboard.insertText("ñ");
  await expect(page, "typed [ñ]");
});
