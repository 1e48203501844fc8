// Code as text that fits in a link or a page: gzipped, and in base64.

/** Far more than anyone types, and little enough that a link can't fill the memory. */
const MOST_BYTES = 1 << 20;
const GAME_ELEMENT = /(<script id="game" type="application\/json">).*?(<\/script>)/s;

/** @param {string} code */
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
  return runtime.replace(GAME_ELEMENT, (_, start, end) => start + json + end);
}
