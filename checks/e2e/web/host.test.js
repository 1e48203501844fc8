// The web host, through the probe game.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { expect, launch, open, pagePath, started } from "./browser.js";

const browser = await launch();
after(() => browser.close());

test("keys, text, the mouse and the size arrive, and the title stays text", async (t) => {
  const page = await open(t, browser, "probe#seed=42");
  await expect(page, "size 100x30 seed 42");
  assert.equal(await page.title(), "Probe </script><b>");
  await page.keyboard.down("w");
  await page.keyboard.down("ArrowLeft");
  await page.mouse.move(84, 40);
  await page.mouse.down({ button: "right" });
  await page.mouse.wheel(0, 120);
  await expect(page, /held \[w left mouse-right\]\s+pointer 10,2 .* wheel 1\s+presses 3 blurs 0 typed \[w\]/);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page, "held []");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
  await expect(page, /held \[w\][^]*typed \[wz\]/);
  await page.setViewportSize({ width: 640, height: 400 });
  await expect(page, "size 80x25");
});

for (const [deviceScaleFactor, scale] of [
  [1, 1],
  [1.5, 2],
  [2, 2],
]) {
  test(`font pixels are whole and picking is exact at density ${deviceScaleFactor}`, async (t) => {
    const page = await open(t, browser, "probe", {
      deviceScaleFactor,
      viewport: { width: 1002, height: 602 },
    });
    await started(page);
    const box = (await page.locator("canvas").boundingBox()) ?? assert.fail();
    const width = Number(await page.locator("canvas").getAttribute("width"));
    assert.equal(Math.round(box.width * deviceScaleFactor), width * scale);
    const cell = (8 * scale) / deviceScaleFactor;
    await page.mouse.move(box.x + 61 * cell - 1, box.y + 20 * 2 * cell + 1);
    await expect(page, "pointer 60,20");
  });
}

test("a gamepad feeds the same keys", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  await page.evaluate(() => {
    Object.assign(navigator, {
      getGamepads: () => [null, { buttons: [{ pressed: true }], axes: [0.9, 0, 0, 0] }],
    });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(page, "held [pad-south stick-right]");
});

test("a gamepad with no standard mapping doesn't steer by itself", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  /** @param {number[]} axes */
  const plugIn = (axes) =>
    page.evaluate((axes) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 1 || index === 12 }));
      Object.assign(navigator, { getGamepads: () => [{ mapping: "", buttons, axes }] });
      dispatchEvent(new Event("gamepadconnected"));
    }, axes);
  await plugIn([0, -1, -1, 0]);
  await expect(page, /held \[pad-east\][^]*right stick 0,0/);
  await plugIn([1, -1, -1, 0]);
  await expect(page, /held \[pad-east stick-right\][^]*device gamepad/);
});

test("a game's own dependencies get random numbers", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  await page.keyboard.press("PageUp");
  await expect(page, /random Some\(\[\d{9,}, \d{9,}, \d{9,}\]/);
});

test("a click locks the pointer, and Alt+Enter fills the screen", async (t) => {
  const page = await open(t, browser, "probe#lock");
  await started(page);
  await page.mouse.click(100, 100);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.press("Alt+Enter");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("a panic, a bad flag and an old browser are told in words", async (t) => {
  const page = await open(t, browser, "probe");
  await started(page);
  await page.keyboard.press("F6");
  await page.getByText("the probe <b>broke</b>").waitFor();
  await (
    await open(t, browser, "probe#seed=many")
  )
    .getByText("#seed in the address: expected a whole number")
    .waitFor();
  const before = () => void Reflect.deleteProperty(window, "DecompressionStream");
  await (await open(t, browser, "probe", { before })).getByText("This browser is too old").waitFor();
});

test("saves outlast the page, and files go out and come in", async (t) => {
  const page = await open(t, browser, "probe");
  for (const count of ["count 1", "count 2"]) {
    await page.reload();
    await started(page);
    await page.keyboard.press("F7");
    await expect(page, count);
  }
  /** @param {string} key @param {string} name */
  const download = async (key, name) => {
    const [file] = await Promise.all([
      page.waitForEvent("download", (file) => file.suggestedFilename() === name),
      page.keyboard.press(key),
    ]);
    return readFileSync(await file.path(), "latin1");
  };
  await page.keyboard.type("draft");
  await expect(page, "[draft]");
  assert.equal(await download("F8", "probe.txt"), "draft");
  assert.match(await download("F2", "screenshot.png"), /^.PNG/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("F9")]);
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from("a letter") });
  await expect(page, "opened a letter");
});

test("in a frame with no storage it takes the focus, and keeps the arrows from scrolling", async (t) => {
  writeFileSync(
    pagePath("framed"),
    '<iframe sandbox="allow-scripts" src="probe.html" width="760" height="400"></iframe><p style="height:5000px">',
  );
  const page = await open(t, browser, "framed");
  const frame = page.frames()[1];
  await expect(frame, "presses 0");
  await page.mouse.click(200, 200);
  await expect(frame, "presses 1");
  await page.waitForFunction(() => document.activeElement?.tagName === "IFRAME");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(frame, "presses 3");
  await page.keyboard.press("F7");
  await expect(frame, "SecurityError");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a tab that was hidden for a minute has no burst of ticks and no stuck key", async (t) => {
  // A browser under test never hides its tabs, so this stops the frames and moves their clock on.
  const before = () => {
    const request = requestAnimationFrame;
    let lost = 0;
    addEventListener("hide", () => (lost += 60_000));
    window.requestAnimationFrame = (frame) => request((time) => frame(time + lost));
  };
  const page = await open(t, browser, "probe", { before });
  await started(page);
  await page.keyboard.down("w");
  await expect(page, "held [w]");
  const ticks = await page.evaluate(async () => {
    const start = Number(window.glyphic?.tick());
    document.dispatchEvent(new Event("visibilitychange"));
    dispatchEvent(new Event("hide"));
    await new Promise(requestAnimationFrame);
    return Number(window.glyphic?.tick()) - start;
  });
  assert.equal(ticks, 1);
  await expect(page, "held []");
});

test("cells grow while the processor is throttled, and shrink again", async (t) => {
  const page = await open(t, browser, "probe#noise&load=8");
  await expect(page, "size 100x30");
  const processor = await page.context().newCDPSession(page);
  await processor.send("Emulation.setCPUThrottlingRate", { rate: 60 });
  await expect(page, /size [5-8]\dx/);
  await processor.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await expect(page, "size 100x30");
});
