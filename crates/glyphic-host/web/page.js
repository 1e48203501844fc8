// The loop, and all that the wasm asks of the page.
/* global showMessage, wasm_bindgen, canvas, view, keyboard, listenForPointer, pollGamepads */
/* global touchControls, files, sound, spareGlyphs */
/* exported boot, glyphicPage, preparations */

const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const address = new URLSearchParams(location.hash.slice(1));
/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {ImageData | undefined} */
let image;

/**
 * What must be done before the game starts.
 * @type {Promise<unknown>[]}
 */
const preparations = [spareGlyphs.unpack()];

/** @param {Uint8Array<ArrayBuffer>} wasm */
async function boot(wasm) {
  sound.prepare(wasm);
  await Promise.all(preparations);
  ({ memory } = await wasm_bindgen({ module_or_path: wasm }));
}

/** @param {WebGame} game */
function play(game) {
  window.glyphic = game;
  const listening = new AbortController();
  keyboard.listen(game, listening.signal);
  listenForPointer(game, listening.signal);
  files.listen(game, listening.signal);
  touchControls.listen(game, listening.signal);
  // A page kept for the back button may come back, and isn't closing.
  addEventListener("pagehide", (event) => (event.persisted ? game.hide() : game.interrupt()), {
    signal: listening.signal,
  });
  document.addEventListener("visibilitychange", () => document.hidden && game.hide(), {
    signal: listening.signal,
  });

  /** @param {unknown} message */
  const stop = (message) => {
    listening.abort();
    sound.stop();
    document.exitPointerLock?.();
    showMessage(message);
  };
  /** @param {number} time */
  const frame = (time) => {
    try {
      const start = performance.now();
      pollGamepads(game);
      if (memory && game.frame(time / 1000)) game.shown(time / 1000, (performance.now() - start) / 1000);
      if (document.pointerLockElement && !game.wantsLock()) document.exitPointerLock();
      if (!game.finished()) return void requestAnimationFrame(frame);
      stop("The game has ended. Click to play again.");
      addEventListener("click", () => location.reload());
    } catch (error) {
      stop(error);
    }
  };
  requestAnimationFrame(frame);
}

const glyphicPage = {
  play,
  fail: showMessage,
  /** @param {string} name */
  parameter: (name) => address.get(name) ?? undefined,
  /** @param {string} title */
  setTitle(title) {
    document.title = canvas.ariaLabel = title;
  },
  freshSeed: () => Math.random() * 1e9,
  surfaceWidth: view.width,
  surfaceHeight: view.height,
  density: view.ratio,

  /**
   * @param {number} width in font pixels
   * @param {number} height
   */
  sizeCanvas(width, height) {
    Object.assign(canvas, { width, height });
    image = undefined;
  },

  placeCanvas: (/** @type {number[]} */ ...area) => view.placeCanvas(area),

  /**
   * @param {number} pixels an address in the wasm's memory
   * @param {number} top the row of the canvas at which they start
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  showPixels(pixels, top, x, y, width, height) {
    const buffer = /** @type {ArrayBuffer} */ (memory?.buffer);
    // Growing the memory detaches the old buffer.
    if (image?.data.buffer !== buffer) {
      image = new ImageData(
        new Uint8ClampedArray(buffer, pixels, canvas.width * canvas.height * 4),
        canvas.width,
      );
    }
    painter.putImageData(image, 0, top, x, y, width, height);
  },

  screenshot: () => files.screenshot(canvas),
  toggleFullscreen: view.toggleFullscreen,
  glyph: spareGlyphs.find,
  followText: keyboard.follow,
  addTouchStick: touchControls.addStick,
  addTouchButton: touchControls.addButton,
  soundIsRunning: sound.isRunning,
  sendSound: sound.send,
  download: files.download,
  chooseFile: files.choose,
  load: files.load,
  store: files.store,
};
