// Every bundled game and template, as a page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { launch, open, pagePath, setting, started } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const REPLAY = `glyphic-replay 1
seed 7
size 100x30
2 down enter
3 up enter
5 down w
60 down right
75 up right
100 move 40 12
101 down mouse-left
110 move 47 14
110 motion 6.75 1.5
130 up mouse-left
150 stick left -0.4 -0.8
200 resize 90x28
260 end
`;

for (const game of readdirSync("games")) {
  test(`${game} gives the same pixels for a replay natively and in the browser`, async (t) => {
    const [replay, picture] = [`${pagePath(game)}.replay`, `${pagePath(game)}.png`];
    writeFileSync(replay, REPLAY);
    execFileSync(setting("GLYPHIC"), ["play", game, "--replay", replay, "--out", picture]);
    const native = PNG.sync.read(readFileSync(picture));

    const page = await open(t, browser, `${game}#ticks=260&replay=${encodeURIComponent(REPLAY)}`);
    await page.waitForFunction(() => document.querySelector("canvas")?.width);
    const url = await page.evaluate(() => document.querySelector("canvas")?.toDataURL() ?? "");
    const web = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    assert.deepEqual([web.width, web.height], [native.width, native.height]);
    assert.equal(
      web.data.findIndex((byte, index) => byte !== native.data[index]),
      -1,
    );
    assert.ok(new Set(new Uint32Array(new Uint8Array(web.data).buffer)).size > 2, "it drew something");
  });
}

for (const name of [...readdirSync("games"), ...setting("GLYPHIC_TEMPLATES").split(" ").filter(Boolean)]) {
  test(`${name} plays`, async (t) => {
    const page = await open(t, browser, name);
    await started(page);
    const first = await page.evaluate(() => window.glyphic?.text());
    await page.keyboard.press("Space");
    await page.mouse.move(300, 200);
    await page.keyboard.down("ArrowLeft");
    await page.waitForFunction(
      (first) => window.glyphic?.text() !== first && Number(window.glyphic?.tick()) > 30,
      first,
    );
    assert.equal(await page.locator("#message").innerText(), "");
  });
}

test("the pages are within their sizes", () => {
  for (const [name, limit] of Object.entries({ blank: 105_000, city: 200_000 })) {
    const { size } = statSync(pagePath(name));
    assert.ok(size <= limit, `${name} has ${size} bytes`);
  }
});
