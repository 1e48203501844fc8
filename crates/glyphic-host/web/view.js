// The part of the page that the player can see, and the canvas in it.
/* global element */
/* exported view, canvas */

const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

const view = (() => {
  /** If less of the page's height shows than this, a phone's keyboard hides the rest. */
  const UNCOVERED = 0.75;
  const frame = element("frame");
  /** What the touch controls leave to the game. */
  const stage = element("stage");
  const visible = /** @type {VisualViewport} */ (visualViewport);

  // A pinch and a phone's keyboard change what shows, and leave the page's own size alone.
  const follow = () => {
    const pinched = visible.scale !== 1;
    const covered = visible.height * visible.scale < innerHeight * UNCOVERED;
    const box = `left:${visible.offsetLeft}px;top:${visible.offsetTop}px;width:${visible.width}px;height:${visible.height}px`;
    frame.style.cssText = pinched || covered ? box : "";
    frame.classList.toggle("covered", covered);
  };
  visible.addEventListener("resize", follow);
  visible.addEventListener("scroll", follow);

  /** Device pixels to a CSS pixel. */
  const ratio = () => devicePixelRatio * visible.scale;

  return {
    ratio,
    width: () => Math.round(stage.getBoundingClientRect().width * ratio()),
    height: () => Math.round(stage.getBoundingClientRect().height * ratio()),
    isCovered: () => frame.classList.contains("covered"),

    /**
     * Where a pointer is on the stage, in device pixels.
     * @param {PointerEvent} event
     */
    locate(event) {
      const box = stage.getBoundingClientRect();
      return [(event.clientX - box.x) * ratio(), (event.clientY - box.y) * ratio()];
    },

    /**
     * @param {HTMLElement} child of the stage
     * @param {number[]} area left, top, width and height, in device pixels
     */
    place(child, area) {
      const [left, top, width, height] = area.map((pixels) => `${pixels / ratio()}px`);
      Object.assign(child.style, { left, top, width, height });
    },

    /** @param {number[]} area as for `place` */
    placeCanvas(area) {
      view.place(canvas, area);
      // A grid that is too large even at scale 1 is shrunk, and would lose its thin strokes.
      canvas.style.imageRendering = area[2] < canvas.width ? "auto" : "pixelated";
    },

    toggleFullscreen() {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.();
      // A frame may not be allowed to fill the screen.
      change?.catch(() => {});
    },
  };
})();
