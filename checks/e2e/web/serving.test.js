// Served games, in a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { devices } from "playwright-core";
import { expect, launch, setting } from "./browser.js";

const browser = await launch();
const home = mkdtempSync(path.join(tmpdir(), "glyphic-"));
after(async () => {
  await browser.close();
  rmSync(home, { recursive: true });
});

const SCRIPT = `options = Options.new("</title><b>Sums"):with_size(40, 10)
local count, ctx_name
function setup(ctx) count = ctx:store_with("count", function(old) return (old or 0) + 1 end) end
function update(ctx)
  ctx_name = ctx:player_name()
  if ctx:pressed("b") then ctx:play(Sound.new(440, 1, "sine", 0.5)) end
  if ctx:pressed("s") then ctx:save_file("mine.txt", "a letter") end
end
function draw(frame)
  frame:print(0, 0, "visit " .. count .. " by " .. tostring(ctx_name), "yellow", "blue")
  frame:print(0, 1, "Ґ 迷宮 ▚", "#ff8800")
end`;

/**
 * @param {import("node:test").TestContext} test
 * @param {string} game
 */
async function serve(test, game) {
  writeFileSync(path.join(home, "sums.lua"), SCRIPT);
  const args = ["serve", game, "--ssh", "127.0.0.1:0", "--http", "127.0.0.1:0"];
  const server = spawn(setting("GLYPHIC"), args, { cwd: home, env: { XDG_DATA_HOME: home } });
  test.after(() => server.kill("SIGKILL"));
  const news = String((await once(server.stdout, "data"))[0]);
  const [url, sshPort] = [/(http:\S+)/, /ssh -p (\d+)/].map(
    (what) => what.exec(news)?.[1] ?? assert.fail(news),
  );
  return { server, url, sshPort };
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function visit(test, url, options) {
  const context = await browser.newContext({ viewport: { width: 800, height: 480 }, ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

test("saves go by the browser, names stay text, and a saved file is a download", async (t) => {
  const { url, server } = await serve(t, "sums.lua");
  const page = await visit(t, `${url}#name=<b>${encodeURIComponent("\x1b")}Ada`);
  await expect(page, "visit 1 by <b>Ada");
  await expect(page, /Ґ 迷+宮+ ▚/);
  assert.equal(await page.title(), "</title><b>Sums");
  await page.reload();
  await expect(page, "visit 2");
  await expect(await visit(t, url), "visit 1 by guest");

  await page.keyboard.press("s");
  await expect(page, "Save a file?");
  const pressing = setInterval(() => page.keyboard.press("y"), 200);
  const file = await page.waitForEvent("download").finally(() => clearInterval(pressing));
  assert.equal(readFileSync(await file.path(), "utf8"), "a letter");

  server.kill("SIGTERM");
  await page.getByText("The server is shutting down.").waitFor();
});

test("a served page has the sound", async (t) => {
  const page = await visit(t, (await serve(t, "sums.lua")).url);
  await expect(page, "visit");
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {number=} */ when) {
      if (this.buffer?.getChannelData(0).some((sample) => sample > 0.1)) document.title = "heard";
      start.call(this, when);
    };
  });
  await page.keyboard.press("b");
  await page.waitForFunction(() => document.title === "heard");
});

test("another site's page is refused, and so is a long message", async (t) => {
  const [own, other] = [await serve(t, "sums.lua"), await serve(t, "snake")];
  /** @param {import("playwright-core").Page} page */
  const answerTo = (page) =>
    page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const socket = new WebSocket(url.replace("http", "ws"));
          socket.onopen = () => socket.send("x".repeat(20_000));
          socket.onmessage = ({ data }) => resolve(data);
          socket.onerror = () => resolve("refused");
        }),
      own.url,
    );
  assert.equal(await answerTo(await visit(t, other.url)), "refused");
  assert.match(await answerTo(await visit(t, own.url)), /past the limit of 16 KiB/);
});

test("a phone and a terminal ride in one round of cycles", async (t) => {
  const { url, sshPort } = await serve(t, "cycles");
  const options = ["UserKnownHostsFile=/dev/null", "StrictHostKeyChecking=no"].flatMap((option) => [
    "-o",
    option,
  ]);
  const ssh = spawn("ssh", ["-F", "/dev/null", ...options, "-tt", "-p", sshPort, "guest@127.0.0.1"], {
    env: { PATH: setting("PATH"), TERM: "xterm-256color" },
  });
  t.after(() => ssh.kill("SIGKILL"));
  let screen = "";
  ssh.stdout.on("data", (bytes) => (screen += bytes));
  await once(ssh.stdout, "data");

  const phone = await visit(t, `${url}#name=Pia`, devices["Pixel 7"]);
  await expect(phone, /guest +watching[^]*Pia +watching[^]*Tap "ride"/);
  assert.ok(await phone.locator("#stick").isVisible());
  ssh.stdin.write("\r");
  await expect(phone, /guest +ready/);

  const box = (await phone.locator("canvas").boundingBox()) ?? assert.fail();
  const lines = (await phone.evaluate(() => window.glyphic?.text() ?? "")).split("\n");
  /** @param {number} x @param {number} y */
  const tap = (x, y) =>
    phone.touchscreen.tap(box.x + ((x + 0.5) / 64) * box.width, box.y + ((y + 0.5) / 24) * box.height);
  await tap(lines[23].indexOf("ride"), 23);
  await expect(phone, /guest.*Pia[^]*YOU[^]*Round 1/);

  // It starts out going left, so a left turn takes it down.
  await tap(5, 10);
  await expect(phone, "↓");
  await expect(phone, "You crashed");
  assert.match(screen, /Pia[^]*YOU/);
});
