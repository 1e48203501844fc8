// Sound: the game's commands go to a second instance of its wasm, which mixes in an AudioWorklet.
/* global AudioWorkletProcessor, registerProcessor, sampleRate */
/* exported sound */

/** Runs in the worklet, from its source text, so it can use nothing else in this script. */
function workletMain() {
  registerProcessor(
    "glyphic",
    class extends AudioWorkletProcessor {
      /** @param {AudioWorkletNodeOptions} options */
      constructor(options) {
        super();
        const module = new WebAssembly.Module(options.processorOptions);
        // The mixer calls no import, but each has to be there.
        /** @type {Record<string, Record<string, () => void>>} */
        const imports = {};
        for (const { module: from, name } of WebAssembly.Module.imports(module))
          (imports[from] ??= {})[name] = () => {};
        const mixer = /** @type {MixerExports} */ (
          /** @type {unknown} */ (new WebAssembly.Instance(module, imports).exports)
        );
        mixer.mixer_start(sampleRate);
        this.mixer = mixer;
        this.floats = new Float32Array(0);
        this.port.onmessage = ({ data }) => {
          const inbox = mixer.mixer_inbox(data.length);
          new Uint8Array(mixer.memory.buffer).set(data, inbox);
          mixer.mixer_apply();
        };
        this.port.postMessage("ready");
      }

      /**
       * @param {unknown} _inputs
       * @param {Float32Array[][]} outputs
       */
      process(_inputs, outputs) {
        const [left, right] = [outputs[0][0], outputs[0][1]];
        const first = this.mixer.mixer_render() / 4;
        // Growing the memory empties the old view.
        if (!this.floats.length) this.floats = new Float32Array(this.mixer.memory.buffer);
        for (let frame = 0; frame < left.length; frame++) {
          left[frame] = this.floats[first + 2 * frame];
          right[frame] = this.floats[first + 2 * frame + 1];
        }
        return true;
      }
    },
  );
}

const sound = (() => {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {MessagePort | undefined} */
  let port;
  const listening = new AbortController();
  /** No failure of sound may stop a game. */
  const ignore = () => {};

  /** @param {Uint8Array} wasm */
  async function open(wasm) {
    const audio = (context = new AudioContext());
    // From file://, Chromium refuses a worklet from a blob: URL.
    await audio.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(`(${workletMain})()`)}`);
    const node = new AudioWorkletNode(audio, "glyphic", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: wasm,
    });
    node.port.onmessage = () => (port = node.port);
    node.connect(audio.destination);
  }

  return {
    /** @param {Uint8Array} wasm */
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
