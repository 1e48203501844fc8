// Times the city's whole frame in an exported page, over a replay, beside a bare putImageData in the
// same tab. The replay comes on standard input, and the medians go to standard output, both as JSON.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { launch, pagePath } from "../../e2e/web/browser.js";

/** Runs in the page. */
function measure() {
  const game = /** @type {WebGame} */ (window.glyphic);
  const [width, height] = [1920, 1072];
  const contextOf = (/** @type {HTMLCanvasElement | null} */ canvas) =>
    /** @type {CanvasRenderingContext2D} */ (canvas?.getContext("2d", { alpha: false }));
  const ours = contextOf(document.querySelector("canvas"));
  const theirs = contextOf(
    document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height })),
  );
  const image = new ImageData(new Uint8ClampedArray(width * height * 4).fill(255), width);

  let frames = 0;
  const sides = {
    ours() {
      if (!game.frame(frames++ / 60)) throw new Error("no frame was due");
      return ours;
    },
    putImageData() {
      theirs.putImageData(image, 0, 0);
      return theirs;
    },
  };

  // The page's clock is coarse, so a sample is a batch of frames. The walk has 480.
  const BATCH = 10;
  const samples = Object.keys(sides).map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < 48; turn++) {
    Object.values(sides).forEach((side, index) => {
      const start = performance.now();
      for (let i = 0; i < BATCH; i++) {
        // Reading a pixel back makes the canvas finish its work.
        side().getImageData(0, 0, 1, 1);
      }
      if (turn >= 8) samples[index].push(((performance.now() - start) * 1000) / BATCH);
    });
  }

  if (ours.canvas.width !== width || ours.canvas.height !== height) throw new Error("the sizes differ");
  return Object.fromEntries(
    Object.keys(sides).map((name, index) => [name, samples[index].sort((x, y) => x - y)[20]]),
  );
}

const { replay } = /** @type {{ replay: string }} */ (await json(process.stdin));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1072 } });
// The benchmark drives the frames itself.
await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
await page.goto(`${pathToFileURL(pagePath("city"))}#${new URLSearchParams({ size: "240x67", replay })}`);
await page.waitForFunction(() => Boolean(window.glyphic), null, { polling: 50 });
console.log(JSON.stringify(await page.evaluate(measure)));
await browser.close();
