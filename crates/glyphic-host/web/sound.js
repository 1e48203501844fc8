// Sound: the game's commands go to a second instance of its wasm, which mixes in an AudioWorklet.
/* global AudioWorkletProcessor, registerProcessor, sampleRate */
/* exported sound */

/**
 * Starts a mixer. It also runs in the worklet, from its source text, so it can use nothing else in
 * this script.
 * @param {BufferSource} wasm
 * @param {number} rate
 */
async function startMixer(wasm, rate) {
  const QUANTUM = 128;
  // Not every worklet can compile in the background, and a page may not in the foreground.
  const inPage = "document" in globalThis;
  const module = inPage ? await WebAssembly.compile(wasm) : new WebAssembly.Module(wasm);
  // The mixer calls no import, but each has to be there.
  /** @type {Record<string, Record<string, () => void>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = () => {};
  const instance = inPage
    ? await WebAssembly.instantiate(module, imports)
    : new WebAssembly.Instance(module, imports);
  const mixer = /** @type {MixerExports} */ (/** @type {unknown} */ (instance.exports));
  mixer.mixer_start(rate);
  let floats = new Float32Array(0);

  return {
    /** @param {Uint8Array} commands */
    postMessage(commands) {
      const inbox = mixer.mixer_inbox(commands.length);
      new Uint8Array(mixer.memory.buffer).set(commands, inbox);
      mixer.mixer_apply();
    },

    /**
     * @param {Float32Array} left
     * @param {Float32Array} right
     */
    render(left, right) {
      for (let start = 0; start < left.length; start += QUANTUM) {
        const first = mixer.mixer_render() / 4;
        // Growing the memory empties the old view.
        if (!floats.length) floats = new Float32Array(mixer.memory.buffer);
        for (let frame = 0; frame < QUANTUM; frame++) {
          left[start + frame] = floats[first + 2 * frame];
          right[start + frame] = floats[first + 2 * frame + 1];
        }
      }
    },
  };
}

/** Runs in the worklet, from its source text, beside `startMixer`. */
function workletMain() {
  registerProcessor(
    "glyphic",
    class extends AudioWorkletProcessor {
      /** @param {AudioWorkletNodeOptions} options */
      constructor(options) {
        super();
        startMixer(options.processorOptions, sampleRate).then((mixer) => {
          this.mixer = mixer;
          this.port.onmessage = ({ data }) => mixer.postMessage(data);
          this.port.postMessage("ready");
        });
      }

      /**
       * @param {unknown} _inputs
       * @param {Float32Array[][]} outputs
       */
      process(_inputs, outputs) {
        this.mixer?.render(outputs[0][0], outputs[0][1]);
        return true;
      }
    },
  );
}

const sound = (() => {
  /** The frames that the page's own thread mixes at a time: enough to outlast a slow frame. */
  const PAGE_BUFFER = 2048;
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {{ postMessage(commands: Uint8Array): void } | undefined} */
  let port;
  const listening = new AbortController();
  /** No failure of sound may stop a game. */
  const ignore = () => {};

  /** @param {Uint8Array<ArrayBuffer>} wasm */
  async function open(wasm) {
    const audio = (context = new AudioContext());
    // Plain HTTP has no worklets, and a site's policy may forbid them.
    await mixInWorklet(audio, wasm).catch(() => mixInPage(audio, wasm));
  }

  /**
   * @param {AudioContext} audio
   * @param {Uint8Array<ArrayBuffer>} wasm
   */
  async function mixInPage(audio, wasm) {
    const mixer = await startMixer(wasm, audio.sampleRate);
    const node = audio.createScriptProcessor(PAGE_BUFFER, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) =>
      mixer.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
    node.connect(audio.destination);
    // Some browsers collect a node that nothing refers to.
    port = Object.assign(mixer, { node });
  }

  /**
   * @param {AudioContext} audio
   * @param {Uint8Array} wasm
   */
  async function mixInWorklet(audio, wasm) {
    const source = `${startMixer};(${workletMain})()`;
    // From file://, Chromium refuses a worklet from a blob: URL.
    await audio.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(source)}`);
    const node = new AudioWorkletNode(audio, "glyphic", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: wasm,
    });
    node.port.onmessage = () => (port = node.port);
    node.connect(audio.destination);
  }

  return {
    /** @param {Uint8Array<ArrayBuffer>} wasm */
    prepare(wasm) {
      // A blocked resume may never settle, so nothing waits for it.
      const wake = () => void (context ? context.resume() : open(wasm)).catch(ignore);
      for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
        addEventListener(gesture, wake, { signal: listening.signal });
      }
      const follow = () => (document.hidden ? context?.suspend() : context?.resume())?.catch(ignore);
      document.addEventListener("visibilitychange", follow, { signal: listening.signal });
    },
    isRunning: () => Boolean(port) && context?.state === "running",
    /** @param {Uint8Array} commands a view of the wasm's memory, which must not be sent whole */
    send: (commands) => port?.postMessage(commands.slice()),
    stop() {
      listening.abort();
      context?.close().catch(ignore);
    },
  };
})();
