// Chromium, and exported pages in it. `cargo xtask ci` exports the pages and runs these tests.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name */
export function setting(name) {
  return process.env[name] ?? assert.fail(`${name} is not set; run this through cargo xtask`);
}

/** @param {string} name */
export const pagePath = (name) => path.join(setting("GLYPHIC_PAGES"), `${name}.html`);

export function launch() {
  const folders = setting("PATH").split(path.delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const executablePath =
    process.env.CHROMIUM ??
    candidates.find(existsSync) ??
    assert.fail("no chromium on PATH, and CHROMIUM is not set");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args });
}

/**
 * Opens a page from file://, and at the test's end asserts that it made no request and no error.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} name the page's, with any `#flags`
 * @param {import("playwright-core").BrowserContextOptions & { before?: () => void, origin?: string }} [options]
 *   With an origin, the page seems to come from there, and still nothing leaves the browser.
 */
export async function open(test, browser, name, options = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 480 }, ...options });
  const page = await context.newPage();
  const [file, flags = ""] = name.split("#");
  /** @type {string[]} */
  const faults = [];
  page.on(
    "request",
    (request) =>
      request.isNavigationRequest() || /^(data|blob):/.test(request.url()) || faults.push(request.url()),
  );
  page.on("pageerror", (error) => faults.push(error.message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (options.before) await page.addInitScript(options.before);
  if (options.origin)
    await page.route(`${options.origin}/`, (route) => route.fulfill({ path: pagePath(file) }));
  await page.goto(`${options.origin ?? pathToFileURL(pagePath(file))}#${flags}`);
  return page;
}

/**
 * Waits until the game shows some text.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string | RegExp} text
 */
export async function expect(page, text) {
  const shows = page.waitForFunction((text) => {
    const screen = window.glyphic?.text() ?? "";
    return typeof text === "string" ? screen.includes(text) : text.test(screen);
  }, text);
  await shows.catch(async () =>
    assert.fail(
      `no ${text} in:\n${await page.evaluate(() => document.body.innerText + window.glyphic?.text().slice(0, 2000))}`,
    ),
  );
}

/** @param {Page} page */
export const started = (page) => page.waitForFunction(() => Boolean(window.glyphic?.tick()));
