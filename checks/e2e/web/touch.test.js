// The bundled games on a phone, by touch alone. `checks/e2e/tests/touch.rs` plays each one further.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect, launch, open, pagePath, started } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());
const TURNS = { upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } };
const SETTLING_TICKS = 8;

/** A finger on a page. */
class Finger {
  /**
   * @param {Page} page
   * @param {import("playwright-core").CDPSession} screen
   */
  constructor(page, screen) {
    this.page = page;
    this.screen = screen;
  }

  /** @param {number} count */
  async ticks(count) {
    const from = await this.page.evaluate(() => Number(window.glyphic?.tick()));
    await this.page.waitForFunction((until) => Number(window.glyphic?.tick()) >= until, from + count);
  }

  /**
   * The last place where some words show, moved by some cells, in CSS pixels.
   * @param {string} words
   */
  async find(words, right = 0, down = 0) {
    await expect(this.page, words);
    const text = await this.page.evaluate(() => window.glyphic?.text() ?? "");
    const rows = text.replace(/\n$/, "").split("\n");
    const row = rows.findLastIndex((row) => row.includes(words));
    const box = (await this.page.locator("canvas").boundingBox()) ?? assert.fail();
    const height = box.height / rows.length;
    const column = rows[row].lastIndexOf(words) + right;
    return { x: box.x + ((column + 0.5) * height) / 2, y: box.y + (row + down + 0.5) * height };
  }

  /**
   * Lands on the first place, moves through the others and stays there.
   * @param {{ x: number, y: number }[]} places
   */
  async press(...places) {
    for (const [index, place] of places.entries()) {
      const type = index ? "touchMove" : "touchStart";
      await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints: [place] });
      await this.ticks(2);
    }
  }

  async lift() {
    await this.screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.ticks(2);
  }

  /**
   * Where some words come to rest. A text field hides the `abc` button, and the screen then grows.
   * @param {string} words
   */
  async findAtRest(words) {
    for (let place = await this.find(words); ;) {
      await this.ticks(SETTLING_TICKS);
      const later = await this.find(words);
      if (later.x === place.x && later.y === place.y) return place;
      place = later;
    }
  }

  /** @param {string[]} labels */
  async tap(...labels) {
    for (const words of labels) {
      await this.press(await this.findAtRest(words));
      await this.lift();
    }
  }

  /**
   * Pushes the stick up until some words show.
   * @param {string} words
   */
  async walkUntil(words) {
    const stick = (await this.page.locator("#stick").boundingBox()) ?? assert.fail();
    await this.press({ x: stick.x + stick.width / 2, y: stick.y + 5 });
    await expect(this.page, words);
    await this.lift();
  }
}

/** @type {Record<string, (finger: Finger, page: Page) => Promise<void>>} */
const PLAYS = {
  async city(finger, page) {
    await finger.walkUntil("talk to Doña Rosa");
    await finger.tap("talk to");
    await expect(page, "The fiesta is tonight");
    await finger.tap("pause", "Sound");
    await expect(page, /Sound +off/);
  },

  async snake(finger, page) {
    await finger.tap("pause", "Resume");
    await finger.walkUntil("°°");
    await expect(page, "Tap to play again");
  },

  async cycles(finger, page) {
    await finger.tap("pause", "Resume", "ride");
    await expect(page, "YOU");
    await finger.walkUntil("↑");
  },

  async demo(finger, page) {
    await finger.tap("back");
    await expect(page, "6/6");
  },

  async rails(finger, page) {
    await finger.tap("ride", "pause", "overlay", "more", "View cull");
    await expect(page, "OFF");
  },

  async flatland(finger, page) {
    await finger.tap("3D", "pause", "Next level");
    await expect(page, "2/4 The Shell");
  },

  async forge(finger, page) {
    // From the gem on the handle's end, to where the blade lies in the fire.
    await finger.press(await finger.find("♦", -2), await finger.find("♦", -36, 2));
    await expect(page, "Lay the hot blade");
  },

  async paint(finger, page) {
    await finger.tap("■", "Size 1");
    await finger.press(await finger.find("Undo", 10, -12), await finger.find("Undo", 50, -8));
    await finger.lift();
    await expect(page, "■■■■");
    const download = page.waitForEvent("download");
    await finger.tap("File", "Save as", "OK");
    assert.equal((await download).suggestedFilename(), "drawing.sprite");
  },
};

for (const [game, play] of Object.entries(PLAYS)) {
  for (const [turn, viewport] of Object.entries(TURNS)) {
    test(`${game} is played by touch, ${turn}`, async (t) => {
      const phone = { viewport, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
      const page = await open(t, browser, `${game}#seed=0`, phone);
      await started(page);
      const finger = new Finger(page, await page.context().newCDPSession(page));
      await finger.ticks(10);

      await play(finger, page);
      await page.screenshot({ path: `${pagePath(game)}.${turn}.png`, scale: "css" });
    });
  }
}
