// What a game in Lua asks of its page: its files, a clock, and a way to unwind.
/* global element, preparations, wasm_bindgen */
/* exported luaPage */

const luaPage = (() => {
  /** @type {PackedGame} */
  const game = JSON.parse(element("game").textContent);
  /** @type {Map<string, Uint8Array>} */
  const contents = new Map();
  /** Lua's `longjmp`. Made once, it costs no stack trace. */
  const JUMP = Symbol("jump");
  let hasChanged = false;

  /** @param {[string, string]} file a name, and gzipped bytes in base64 */
  async function unpack([name, text]) {
    const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    contents.set(name, new Uint8Array(await new Response(stream).arrayBuffer()));
  }
  preparations.push(...Object.entries(game.files).map(unpack));

  /** @param {object} message for the playground */
  const tellParent = (message) => game.live && parent.postMessage(message, "*");
  addEventListener("message", (event) => {
    if (!game.live || event.source !== parent) return;
    contents.set(game.main, new TextEncoder().encode(event.data));
    hasChanged = true;
  });

  return {
    main: () => game.main,
    name: () => game.name,
    /** @param {string} name */
    read: (name) => contents.get(name),
    now: () => performance.now() / 1000,
    isLive: () => game.live === true,
    hasChanged() {
      const answer = hasChanged;
      hasChanged = false;
      return answer;
    },

    /** @param {string} line */
    print(line) {
      console.log(line);
    },

    /**
     * @param {string} message
     * @param {number} line
     */
    report(message, line) {
      tellParent({ message, line });
    },

    /**
     * @param {number} work
     * @param {number} state
     * @param {number} data
     */
    attempt(work, state, data) {
      try {
        wasm_bindgen.lua_work(work, state, data);
      } catch (thrown) {
        if (thrown !== JUMP) throw thrown;
      }
    },

    jump() {
      throw JUMP;
    },
  };
})();
