// Unpacks the other scripts, and the wasm.
/* global boot, element, showMessage */

/**
 * Seven digits hold six bytes, and both start with the lowest.
 * @param {string} text
 */
function fromBase116(text) {
  const NOT_DIGITS = [0, 5, 7, 8, 10, 13, 14, 15, 26, 27, 60, 127];
  const values = Array.from(
    { length: 128 },
    (_, code) => code - NOT_DIGITS.filter((not) => not < code).length,
  );
  const bytes = new Uint8Array(text.length);
  for (let start = 0, length = 0; start < text.length; start += 7) {
    let number = 0;
    for (let place = 6; place >= 0; place--) number = number * 116 + values[text.charCodeAt(start + place)];
    for (let place = 0; place < 6; place++) {
      bytes[length++] = number % 256;
      number = Math.floor(number / 256);
    }
  }
  return bytes;
}

/**
 * Runs the script at the start of some bytes, and gives the rest to the `boot` that it defines.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<void>}
 */
function launch(bytes) {
  // The script ends at the NUL with which every wasm file starts.
  const end = bytes.indexOf(0);
  const script = document.createElement("script");
  script.text = new TextDecoder().decode(bytes.subarray(0, end));
  document.body.append(script);
  return boot(bytes.slice(end));
}

(async () => {
  element("message").textContent = "";
  // A module with one simd128 instruction.
  const simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  if (!window.DecompressionStream || !window.WebAssembly || !WebAssembly.validate(new Uint8Array(simd))) {
    showMessage(
      "This browser is too old for this game. It needs Chrome 91, Firefox 113, Safari 16.4 or newer.",
    );
    return;
  }
  const packed = fromBase116(element("payload").textContent).subarray(
    0,
    Number(element("payload").dataset.length),
  );
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await launch(new Uint8Array(await new Response(stream).arrayBuffer()));
})().catch(showMessage);
