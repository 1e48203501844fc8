// Lets the city's page run by itself on 3840x2160 device pixels, walking and turning, and counts its
// frames. The density comes on standard input, and the figures go to standard output, both as JSON.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { launch, pagePath } from "../../e2e/web/browser.js";

/** Runs in the page. Gives the microseconds between two frames and within one, and the last grid's cells. */
async function measure() {
  const [WARM_UP_MS, MEASURE_MS] = [3000, 5000];
  const game = /** @type {WebGame} */ (window.glyphic);
  const sleep = (/** @type {number} */ time) => new Promise((wake) => setTimeout(wake, time));
  game.stick(false, 0, -0.4);
  game.stick(true, 0.07, 0);
  await sleep(WARM_UP_MS);

  let [frames, seconds] = [0, 0];
  const shown = game.shown.bind(game);
  game.shown = (now, work) => {
    [frames, seconds] = [frames + 1, seconds + work];
    shown(now, work);
  };
  const start = performance.now();
  await sleep(MEASURE_MS);
  return {
    interval: ((performance.now() - start) * 1000) / frames,
    work: (seconds * 1e6) / frames,
    cells: [...game.text().replaceAll("\n", "")].length,
  };
}

const { density } = /** @type {{ density: number }} */ (await json(process.stdin));
const browser = await launch();
const viewport = { width: 3840 / density, height: 2160 / density };
const page = await browser.newPage({ viewport, deviceScaleFactor: density });
await page.goto(`${pathToFileURL(pagePath("city"))}#seed=0`);
await page.waitForFunction(() => Boolean(window.glyphic));
console.log(JSON.stringify(await page.evaluate(measure)));
await browser.close();
