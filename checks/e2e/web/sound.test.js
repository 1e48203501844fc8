// Real samples, as they leave the worklet.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, open, started } from "./browser.js";

/** @typedef {Window & { tap?: AnalyserNode }} Tapped */

const browser = await launch();
after(() => browser.close());

/** Puts an analyser beside the speakers. */
function tapTheOutput() {
  const connect = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    /** @this {AudioNode} @param {AudioNode} destination */
    connect(destination) {
      const tap = new AnalyserNode(this.context, {
        fftSize: 16384,
        smoothingTimeConstant: 0,
      });
      Object.assign(window, { tap });
      for (const node of [tap, destination]) Reflect.apply(connect, this, [node]);
    },
  });
}

/**
 * Waits until the loudest pitch is `hertz`, or for silence if that is 0.
 * @param {import("playwright-core").Page} page
 * @param {number} hertz
 */
const hear = (page, hertz) =>
  page.waitForFunction((hertz) => {
    const { tap } = /** @type {Tapped} */ (window);
    if (!tap) return false;
    const levels = new Float32Array(tap.frequencyBinCount);
    tap.getFloatFrequencyData(levels);
    const loudest = Math.max(...levels);
    const pitch = (levels.indexOf(loudest) * tap.context.sampleRate) / tap.fftSize;
    return hertz ? loudest > -45 && Math.abs(pitch - hertz) < 4 : loudest < -100;
  }, hertz);

test("a song that started before the first key is heard after it, and F4 mutes it", async (t) => {
  const page = await open(t, browser, "probe#song", { before: tapTheOutput });
  await started(page);
  assert.equal(await page.evaluate(() => "tap" in window), false);
  await page.keyboard.press("a");
  await hear(page, 440);
  await page.keyboard.press("F4");
  await hear(page, 0);
});

test("a song plays on plain HTTP, which has no worklets", async (t) => {
  const page = await open(t, browser, "probe#song", { before: tapTheOutput, origin: "http://game.test" });
  await started(page);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.keyboard.press("a");
  await hear(page, 440);
  await page.keyboard.press("F4");
  await hear(page, 0);
});

test("an Ogg sample is heard at its speed, and ends", async (t) => {
  const page = await open(t, browser, "probe", { before: tapTheOutput });
  await started(page);
  await page.keyboard.press("a");
  await page.waitForFunction(() => /** @type {Tapped} */ (window).tap?.context.state === "running");
  await page.waitForTimeout(500);
  await page.keyboard.press("PageDown");
  await hear(page, 220);
  await hear(page, 0);
});

test("a touch starts the sound, and a hidden tab stops it without piling effects up", async (t) => {
  const page = await open(t, browser, "probe", { before: tapTheOutput, hasTouch: true });
  await started(page);
  await page.touchscreen.tap(400, 100);
  await hear(page, 0);
  await page.waitForTimeout(500);
  await page.keyboard.press("F10");
  await hear(page, 440);
  await hear(page, 0);

  /** @param {boolean} hidden */
  const hide = async (hidden) => {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await page.waitForFunction(
      (state) => /** @type {Tapped} */ (window).tap?.context.state === state,
      hidden ? "suspended" : "running",
    );
  };
  await hide(true);
  await page.evaluate(() => window.glyphic?.button("f10", true));
  await page.waitForTimeout(500);
  await hide(false);
  await page.waitForTimeout(150);
  const peak = await page.evaluate(() => {
    const samples = new Float32Array(16384);
    /** @type {Tapped} */ (window).tap?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  });
  assert.ok(peak < 0.001, `${peak}`);
});
