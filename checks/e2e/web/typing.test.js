// Layouts, dead keys, input methods and pasting.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect, launch, open, started } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("playwright-core").Page} page @param {boolean} wanted */
const fieldHasFocus = (page, wanted) =>
  page.waitForFunction((wanted) => (document.activeElement?.id === "field") === wanted, wanted);

test("shortcuts go by the letter, movement by the place, and Cmd is Ctrl", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  /** Tells whether the browser keeps the key. @param {string} type @param {{ code: string, key: string, ctrlKey?: boolean, metaKey?: boolean }} init */
  const send = (type, init) =>
    page.evaluate(({ type, init }) => dispatchEvent(new KeyboardEvent(type, { ...init, cancelable: true })), {
      type,
      init,
    });

  for (const [code, key, name] of [
    ["KeyQ", "a", "a"],
    ["KeyZ", "y", "y"],
    ["KeyS", "ы", "s"],
  ]) {
    await send("keydown", { code: "ControlLeft", key: "Control", ctrlKey: true });
    assert.equal(await send("keydown", { code, key, ctrlKey: true }), false);
    await expect(page, `held [${name} ctrl]`);
    await send("keyup", { code: "ControlLeft", key: "Control" });
    await send("keyup", { code, key });
    await expect(page, "held []");
  }
  assert.equal(await send("keydown", { code: "KeyZ", key: "w", ctrlKey: true }), true, "AZERTY's Ctrl+W");

  // No key-up comes for the S.
  await send("keydown", { code: "MetaLeft", key: "Meta", metaKey: true });
  await send("keydown", { code: "KeyS", key: "s", metaKey: true });
  await expect(page, "held [s ctrl]");
  await send("keyup", { code: "MetaLeft", key: "Meta" });
  await expect(page, /held \[\][^]*blurs 0 typed \[\]/);

  await send("keydown", { code: "KeyW", key: "ц" });
  await expect(page, /held \[w\][^]*typed \[ц\]/);
});

test("a shortcut counts although Ctrl comes up within the same frame", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  await page.keyboard.down("Control");
  await expect(page, "held [ctrl]");
  const screen = await page.evaluate(() => {
    const tick = window.glyphic?.tick();
    window.glyphic?.press("KeyS", "s", true, false);
    for (const code of ["KeyS", "ControlLeft"]) window.glyphic?.release(code);
    // After a pause, exactly one tick is due.
    window.glyphic?.frame(performance.now() / 1000 + 60);
    return `${Number(window.glyphic?.tick()) - Number(tick)} tick ${window.glyphic?.text()}`;
  });
  assert.match(screen, /^1 tick [^]*held \[s ctrl\]/);
  await expect(page, "held []");
});

test("a dead key, an input method and a paste type text, once each", async (t) => {
  const page = await open(t, browser, "probe");
  await fieldHasFocus(page, true);
  const input = await page.context().newCDPSession(page);
  for (const [steps, text] of [
    ["´", "é"],
    ["n に にほ", "日本"],
  ]) {
    for (const text of steps.split(" ")) {
      await input.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        code: "Enter",
        key: "Process",
        windowsVirtualKeyCode: 229,
      });
      await input.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    await input.send("Input.insertText", { text });
  }
  await expect(page, "presses 0 blurs 0 typed [é日本]");

  await page.evaluate(() => {
    addEventListener("copy", (event) => {
      event.clipboardData?.setData("text/plain", "pasted");
      event.preventDefault();
    });
    document.execCommand("copy");
  });
  await page.mouse.click(300, 300);
  await page.keyboard.press("Control+v");
  await page.keyboard.type("!");
  await expect(page, "typed [é日本pasted!]");
});

test("an input method is kept away from a game that takes no text", async (t) => {
  const page = await open(t, browser, "probe#steer");
  await started(page);
  await fieldHasFocus(page, false);
  await page.keyboard.press("Home");
  await fieldHasFocus(page, true);
  assert.deepEqual(await page.locator("#field").boundingBox(), { x: 80, y: 48, width: 8, height: 16 });
  await page.keyboard.press("Home");
  await fieldHasFocus(page, false);
});
