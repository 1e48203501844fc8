// Games in Lua as pages, exported by the binary that needs no Rust.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { expect, launch, open, pagePath, setting } from "./browser.js";

const SMALL_PAGE_BYTES = 350_000;
const TICKS = 61;
const REPLAY =
  "glyphic-replay 1\nseed 7\nsize 80x24\n2 down right\n20 down space\n40 move 12 10\n41 down mouse-left";

const browser = await launch();
const scratch = mkdtempSync(path.join(tmpdir(), "glyphic-lua-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string[]} args */
const glyphic = (...args) =>
  execFileSync(setting("GLYPHIC_DIST"), args, { env: { PATH: "" }, stdio: "pipe" });

/**
 * Gives the page's name.
 * @param {string} name
 * @param {string} code
 */
function exportCode(name, code) {
  writeFileSync(path.join(scratch, `${name}.lua`), code);
  glyphic("export", path.join(scratch, `${name}.lua`), "-o", pagePath(`lua-${name}`));
  return `lua-${name}`;
}

/** @param {string} text */
const trimmed = (text) => text.replace(/ +$/gm, "").trimEnd();

const games = [
  "crates/glyphic-lua/tests/lua/same_everywhere.lua",
  ...["examples", "crates/glyphic-cli/templates"].flatMap((folder) =>
    readdirSync(folder)
      .map((name) => path.join(folder, name))
      .filter((game) => game.endsWith(".lua") || statSync(game).isDirectory()),
  ),
];

for (const game of games) {
  test(`${game} gives the same cells in a page`, async (t) => {
    const [replay, native] = ["run.replay", "native.txt"].map((name) => path.join(scratch, name));
    writeFileSync(replay, REPLAY);
    glyphic("run", game, "--replay", replay, "--ticks", String(TICKS), "--out", native);
    glyphic("export", game, "-o", pagePath("lua-game"));

    const page = await open(t, browser, `lua-game#replay=${encodeURIComponent(REPLAY)}&ticks=${TICKS}`);
    await expect(page, /\S/);
    const shown = await page.evaluate(() => window.glyphic?.text() ?? "");
    assert.equal(trimmed(shown), trimmed(readFileSync(native, "utf8")));
  });
}

test("a small game's page is small", () => {
  const { size } = statSync(pagePath("lua-blank"));
  assert.ok(size <= SMALL_PAGE_BYTES, `${size} bytes`);
});

test("a page has the files that its game names, and no other", async (t) => {
  writeFileSync(path.join(scratch, "level2.txt"), "second level");
  writeFileSync(path.join(scratch, "diary.txt"), "private");
  const name = exportCode(
    "files",
    `local n = 1
     function update(ctx) if ctx:pressed("space") then n = 2 end end
     function draw(frame) frame:print(0, 0, n == 2 and read_text("level" .. n .. ".txt") or "</script>") end`,
  );
  assert.ok(!readFileSync(pagePath(name), "utf8").includes("diary"));

  const page = await open(t, browser, name);
  await expect(page, "</script>");
  await page.keyboard.press("Space");
  await expect(page, "second level");
});

test("in a page, errors are caught, an endless loop ends, and saves last", async (t) => {
  const name = exportCode(
    "errors",
    `local visits, caught = 0, 0
     function setup(ctx) visits = ctx:store_with("visits", function(old) return (old or 0) + 1 end) end
     function update(ctx)
       for _ = 1, 2000 do
         if not pcall(Color.index, "nothing") then caught = caught + 1 end
       end
       if ctx:pressed("space") then
         while true do pcall(function() while true do end end) end
       end
     end
     function draw(frame) frame:print(0, 0, "visit " .. visits .. (caught > 40000 and " caught" or "")) end`,
  );
  const page = await open(t, browser, name);
  await expect(page, "visit 1 caught");
  await page.keyboard.press("Space");
  await expect(page, /errors.lua:8: this ran for more than/);
  await page.reload();
  await expect(page, "visit 2");
});

test("a page draws the glyphs that its game spells as the command does", async (t) => {
  const name = exportCode("letters", `function draw(frame) frame:print(1, 0, "迷宮 Ґő 🐉", "white") end`);
  const picture = path.join(scratch, "letters.png");
  glyphic("run", path.join(scratch, "letters.lua"), "--size", "12x1", "--ticks", "1", "--out", picture);

  const page = await open(t, browser, `${name}#size=12x1&ticks=1`);
  await expect(page, "迷宮 Ґő 🐉");
  await page.waitForFunction(() => document.querySelector("canvas")?.width);
  const url = await page.evaluate(() => document.querySelector("canvas")?.toDataURL() ?? "");
  const web = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  assert.ok(web.data.equals(PNG.sync.read(readFileSync(picture)).data));
});
