// Code as text that fits in a link or a page: gzipped, and in base64.

/** Far more than anyone types, and little enough that a link can't fill the memory. */
const MOST_BYTES = 1 << 20;
const GAME_ELEMENT = /(<script id="game" type="application\/json">).*?(<\/script>)/s;
const GLYPHS_ELEMENT = /<script id="glyphs" type="text\/plain">([^<]*)<\/script>/;
const ASKS_FOR_LETTERS = /^\s*--\s*glyphic: letters/m;

/** @param {string | Blob} code */
async function pack(code) {
  const stream = new Blob([code]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Chat programs cut a link short at base64's own `+`, `/` and `=`.
 * @param {string} code
 */
export async function toLinkText(code) {
  return (await pack(code)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export async function fromLinkText(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));

  let length = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new Error("too long");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream.pipeThrough(limit)).text();
}

/**
 * A page without the glyphs that some code doesn't spell. The export's `letters.rs` gives their layout.
 * @param {string} page
 * @param {string} code
 */
async function withOwnGlyphs(page, code) {
  const found = page.match(GLYPHS_ELEMENT);
  if (!found || ASKS_FOR_LETTERS.test(code)) return page;
  const spelt = (code + code.toUpperCase() + code.toLowerCase()).normalize();
  const wanted = new Set(Array.from(spelt, (glyph) => glyph.codePointAt(0)));
  for (const [, digits] of code.matchAll(/\\u\{(\w+)\}/g)) wanted.add(parseInt(digits, 16));

  const gzip = Uint8Array.from(atob(found[1]), (character) => character.charCodeAt(0));
  const stream = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const keys = new DataView(bytes.buffer);
  const kept = [];
  for (let at = 0, end; at < bytes.length; at = end) {
    end = at + 6 + Math.ceil(bytes[at + 4] / 8) * bytes[at + 5];
    if (wanted.has(keys.getUint32(at) >> 8)) kept.push(bytes.subarray(at, end));
  }
  return page.replace(found[1], await pack(new Blob(kept)));
}

/**
 * A page that plays some code, as `glyphic export` would write it.
 * @param {string} runtime an exported page, whose game is replaced
 * @param {string} name
 * @param {string} code
 * @param {boolean} live whether it takes new code from the page that frames it
 */
export async function gamePage(runtime, name, code, live) {
  /** @type {PackedGame} */
  const game = { main: "main.lua", name, live, files: { "main.lua": await pack(code) } };
  const json = JSON.stringify(game).replaceAll("<", "\\u003c");
  const page = live ? runtime : await withOwnGlyphs(runtime, code);
  return page.replace(GAME_ELEMENT, (_, start, end) => start + json + end);
}
