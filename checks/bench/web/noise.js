// Times an exported page beside two peers in the same tab. The font and the frames come on standard
// input, and the medians go to standard output, both as JSON.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { launch, pagePath } from "../../e2e/web/browser.js";

/** @typedef {{ columns: number, rows: number, masks: number[], colors: number[], frames: number[][] }} Data */

/**
 * Runs in the page.
 * @param {Data} data `frames` hold each cell as its glyph times 256 plus its attribute.
 */
function measure({ columns, rows, masks, colors, frames }) {
  const game = /** @type {WebGame} */ (window.glyphic);
  const [width, height] = [columns * 8, rows * 16];
  const contextOf = (/** @type {HTMLCanvasElement | null} */ canvas) =>
    /** @type {CanvasRenderingContext2D} */ (canvas?.getContext("2d", { alpha: false }));
  const ours = contextOf(document.querySelector("canvas"));
  const theirs = contextOf(
    document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height })),
  );

  // Every glyph in every pair of colours.
  const bank = new Uint32Array(256 * 256 * 128).map((_, i) => {
    const [glyph, attribute] = [i >> 15, (i >> 7) & 255];
    return colors[masks[glyph * 16 + ((i >> 3) & 15)] & (128 >> (i & 7)) ? attribute & 15 : attribute >> 4];
  });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const cells = frames.map((frame) => Uint16Array.from(frame));

  let [ourFrames, theirFrames] = [0, 0];
  const sides = {
    ours() {
      if (!game.frame(ourFrames++ / 60)) throw new Error("no frame was due");
      return ours;
    },
    "baked-bank"() {
      const frame = cells[theirFrames++ % cells.length];
      for (let cell = 0; cell < frame.length; cell++) {
        let from = frame[cell] * 128;
        let to = ((cell / columns) | 0) * 16 * width + (cell % columns) * 8;
        // Plain stores are quicker than set() with a subarray for rows this short.
        for (let y = 0; y < 16; y++, from += 8, to += width) {
          for (let x = 0; x < 8; x++) pixels[to + x] = bank[from + x];
        }
      }
      return sides.putImageData();
    },
    putImageData() {
      theirs.putImageData(image, 0, 0);
      return theirs;
    },
  };

  // The page's clock is coarse, so a sample is a batch of frames.
  const BATCH = 10;
  const samples = Object.keys(sides).map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn < 50; turn++) {
    Object.values(sides).forEach((side, index) => {
      const start = performance.now();
      for (let i = 0; i < BATCH; i++) {
        // Reading a pixel back makes the canvas finish its work.
        side().getImageData(0, 0, 1, 1);
      }
      if (turn >= 10) samples[index].push(((performance.now() - start) * 1000) / BATCH);
    });
  }

  theirFrames = game.tick();
  const [a, b] = [ours, sides["baked-bank"]()].map(
    (context) => context.getImageData(0, 0, width, height).data,
  );
  if (a.some((byte, index) => byte !== b[index])) throw new Error("the two sides drew different pictures");
  return Object.fromEntries(
    Object.keys(sides).map((name, index) => [name, samples[index].sort((x, y) => x - y)[20]]),
  );
}

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1072 } });
// The benchmark drives the frames itself.
await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
await page.goto(pathToFileURL(pagePath("noise")).href);
await page.waitForFunction(() => Boolean(window.glyphic), null, { polling: 50 });
console.log(JSON.stringify(await page.evaluate(measure, /** @type {Data} */ (await json(process.stdin)))));
await browser.close();
