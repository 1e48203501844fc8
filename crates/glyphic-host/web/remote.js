// A game that runs on a server: the player's input goes there, and cells and sound come back.
// `remote/page.rs` in glyphic-serve describes the messages.
/* global element, showMessage, canvas, view, keyboard, listenForPointer, pollGamepads, touchControls, files */

const remoteScreen = (() => {
  const [MOVES, NEW_INK, NEW_PAPER, NEW_MASK] = [1, 2, 4, 8];
  const CODE_POINT = 0x1fffff;
  const OPAQUE = 0xff000000;
  const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @type {Map<number, Uint8Array>} */
  const masks = new Map();
  let [columns, cellWidth, cellHeight] = [0, 0, 0];
  let image = new ImageData(1, 1);
  let pixels = new Uint32Array(1);
  let glyphs = new Uint32Array(0);
  let isStale = false;

  /**
   * @param {number} cell
   * @param {Uint8Array} mask
   * @param {number} ink
   * @param {number} paper
   */
  function stamp(cell, mask, ink, paper) {
    const rowBytes = mask.length / cellHeight;
    const corner = Math.floor(cell / columns) * cellHeight * image.width + (cell % columns) * cellWidth;
    for (let y = 0; y < cellHeight; y++) {
      for (let x = 0; x < cellWidth; x++) {
        const isLit = mask[y * rowBytes + (x >> 3)] & (0x80 >> (x & 7));
        pixels[corner + y * image.width + x] = isLit ? ink : paper;
      }
    }
  }

  return {
    /** @param {number[]} sizes the grid's columns and rows, and a cell's width and height */
    begin(sizes) {
      const rows = sizes[1];
      [columns, , cellWidth, cellHeight] = sizes;
      Object.assign(canvas, { width: columns * cellWidth, height: rows * cellHeight });
      image = new ImageData(canvas.width, canvas.height);
      pixels = new Uint32Array(image.data.buffer);
      glyphs = new Uint32Array(columns * rows);
      masks.clear();
    },

    /** @param {Uint8Array} bytes */
    change(bytes) {
      const maskBytes = Math.ceil(cellWidth / 8) * cellHeight;
      let [at, cell, ink, paper] = [0, 0, 0, 0];
      const three = () => bytes[at++] | (bytes[at++] << 8) | (bytes[at++] << 16);
      while (at < bytes.length) {
        const flags = bytes[at++];
        if (flags & MOVES) cell = three();
        if (flags & NEW_INK) ink = three() | OPAQUE;
        if (flags & NEW_PAPER) paper = three() | OPAQUE;
        const glyph = (glyphs[cell] = three());
        if (flags & NEW_MASK) masks.set(glyph, bytes.slice(at, (at += maskBytes)));
        stamp(cell++, /** @type {Uint8Array} */ (masks.get(glyph)), ink, paper);
        isStale = true;
      }
    },

    show() {
      if (isStale) painter.putImageData(image, 0, 0);
      isStale = false;
    },

    text() {
      const lineEnd = (/** @type {number} */ cell) => ((cell + 1) % columns ? "" : "\n");
      return Array.from(
        glyphs,
        (glyph, cell) => String.fromCodePoint(glyph & CODE_POINT) + lineEnd(cell),
      ).join("");
    },
  };
})();

const remoteSound = (() => {
  const RATE = 24000;
  /** Seconds that sound is held back, to ride out an uneven link, and past which it is dropped. */
  const [LEAD, MOST_LEAD] = [0.08, 0.4];
  /** @type {AudioContext | undefined} */
  let context;
  let nextFrame = 0;

  // A browser allows sound only after a gesture, and no failure of it may stop a game.
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, () =>
      (context ??= new AudioContext({ sampleRate: RATE })).resume().catch(() => {}),
    );
  }

  /**
   * @param {Int16Array} samples
   * @param {number} channels
   */
  return (samples, channels) => {
    if (context?.state !== "running" || !samples.length) return;
    const lead = nextFrame / RATE - context.currentTime;
    if (lead > MOST_LEAD) return;
    if (lead < 0) nextFrame = Math.round((context.currentTime + LEAD) * RATE);

    const buffer = context.createBuffer(channels, samples.length / channels, RATE);
    for (let channel = 0; channel < channels; channel++) {
      const floats = buffer.getChannelData(channel);
      for (let frame = 0; frame < floats.length; frame++)
        floats[frame] = samples[frame * channels + channel] / 2 ** 15;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(nextFrame / RATE);
    nextFrame += buffer.length;
  };
})();

(() => {
  const TOKEN_KEY = "glyphic-token";
  /** The server takes messages of 16 KiB. */
  const MOST_TYPED = 2000;
  /** The keys whose usual effect is cancelled. */
  const GAME_KEYS =
    /^(Key|Digit|Numpad|Arrow|F\d|Page|Home|End|Enter|Escape|Space|Tab|Backspace|Delete|Insert|Alt)/;
  const socket = new WebSocket(location.href.replace(/^http/, "ws").replace(/#.*/, ""));
  const listening = new AbortController();
  /** @type {ServerNews} */
  const known = {};

  /** @param {unknown[]} message */
  const send = (...message) => {
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  };
  const surface = () => [view.width(), view.height(), view.ratio()];

  /** What the server knows this browser's saves by. One that can keep nothing is a guest. */
  function token() {
    const kept = files.load(TOKEN_KEY);
    if (kept.startsWith("=")) return kept.slice(1);
    const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
    return files.store(TOKEN_KEY, fresh) ? "" : fresh;
  }

  /** @type {Controls & { text(): string }} */
  const game = {
    takeUp: (device) => send("device", device),
    press: (code, key, ctrl, alt) => send("press", code, key, ctrl, alt) && GAME_KEYS.test(code),
    release: (code) => send("release", code) && GAME_KEYS.test(code),
    button: (name, down) => send("button", name, down),
    typed: (text) => send("typed", [...text].slice(0, MOST_TYPED).join("")),
    point: (x, y, jumped) => send("point", Math.round(x), Math.round(y), jumped),
    nudge: (x, y) => send("nudge", Math.round(x), Math.round(y)),
    wheel: (notches) => send("wheel", notches),
    stick: (right, x, y) => send("stick", right, Number(x.toFixed(2)), Number(y.toFixed(2))),
    blur: () => send("blur"),
    wantsLock: () => Boolean(known.lock),
    text: remoteScreen.text,
  };

  /** @param {NonNullable<ServerNews["start"]>} start */
  function begin({ title, stick, buttons }) {
    document.title = canvas.ariaLabel = title;
    if (stick) touchControls.addStick();
    for (const [label, key] of buttons) touchControls.addButton(label, key);
    keyboard.listen(game, listening.signal);
    listenForPointer(game, listening.signal);
    touchControls.listen(game, listening.signal);
    Object.assign(window, { glyphic: game });

    let told = "";
    const frame = () => {
      if (listening.signal.aborted) return;
      if (told !== (told = String(surface()))) send("surface", ...surface());
      pollGamepads(game);
      remoteScreen.show();
      if (known.text) keyboard.follow(...known.text);
      if (document.pointerLockElement && !known.lock) document.exitPointerLock();
      requestAnimationFrame(frame);
    };
    frame();
  }

  /** @param {string} words */
  function end(words) {
    listening.abort();
    document.exitPointerLock?.();
    showMessage(`${words} Click to play again.`);
    addEventListener("click", () => location.reload());
  }

  /** @param {ArrayBuffer} message */
  function receive(message) {
    let at = 0;
    const part = () => {
      const length = new DataView(message).getUint32(at, true);
      at += 4 + length;
      return message.slice(at - length, at);
    };

    /** @type {ServerNews} */
    const news = JSON.parse(new TextDecoder().decode(part()));
    Object.assign(known, news);
    if (news.start) begin(news.start);
    if (news.sizes) remoteScreen.begin(news.sizes);
    if (news.place) view.placeCanvas(news.place);
    if (news.request === "screenshot") files.screenshot(canvas);
    if (news.request === "fullscreen") view.toggleFullscreen();

    remoteScreen.change(new Uint8Array(part()));
    remoteSound(new Int16Array(part()), news.channels ?? 1);
    if (news.download) files.download(news.download, part());
  }

  element("message").textContent = "";
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    const name = new URLSearchParams(location.hash.slice(1)).get("name") ?? "";
    send("hello", token(), name.slice(0, MOST_TYPED), ...surface());
  };
  socket.onmessage = ({ data }) => (typeof data === "string" ? end(data) : receive(data));
  socket.onclose = () => end("The connection to the server is lost.");
})();
