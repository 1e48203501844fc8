// Pictures for the characters that the game's font lacks.
/* global element */
/* exported spareGlyphs */

const spareGlyphs = (() => {
  const USUAL_HEIGHT = 16;
  /** Of 255 * 255. An ideograph's thin strokes fall between pixels, and are faint. */
  const LEAST_INK = { wide: 24000, narrow: 38000 };
  /**
   * By code point and height of cell: a width, a height and the rows. `letters.rs` packs them.
   * @type {Map<number, Uint8Array>}
   */
  const packed = new Map();

  async function unpack() {
    const text = element("glyphs")?.textContent;
    if (!text) return;
    const gzip = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const stream = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const keys = new DataView(bytes.buffer);
    for (let at = 0, end; at < bytes.length; at = end) {
      end = at + 6 + Math.ceil(bytes[at + 4] / 8) * bytes[at + 5];
      packed.set(keys.getUint32(at), bytes.subarray(at + 4, end));
    }
  }

  /**
   * For text that no export could foresee, such as a player's name.
   * @param {number} code
   * @param {number} width
   * @param {number} height
   */
  function fromBrowser(code, width, height) {
    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (
      sheet.getContext("2d", { willReadFrequently: true })
    );
    const isWide = width * 4 > height * 3;
    const font = isWide ? `${height * 0.94}px monospace` : `bold ${height * 0.82}px monospace`;
    Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center" });
    pen.fillText(String.fromCodePoint(code), width / 2, height * (isWide ? 0.82 : 0.75), width);

    const { data } = pen.getImageData(0, 0, width, height);
    const rowBytes = Math.ceil(width / 8);
    const picture = new Uint8Array(2 + rowBytes * height);
    picture.set([width, height]);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      if (data[pixel * 4 + 1] * data[pixel * 4 + 3] > LEAST_INK[isWide ? "wide" : "narrow"]) {
        picture[2 + y * rowBytes + (x >> 3)] |= 128 >> (x % 8);
      }
    }
    return picture;
  }

  return {
    unpack,
    /**
     * @param {number} code
     * @param {number} width of its cells together, in pixels
     * @param {number} height
     */
    find: (code, width, height) =>
      packed.get(code * 256 + height) ??
      packed.get(code * 256 + USUAL_HEIGHT) ??
      fromBrowser(code, Math.min(width, 255), Math.min(height, 255)),
  };
})();
