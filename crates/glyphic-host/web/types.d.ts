/** What the player's devices act on: a game in the page, or one on a server. */
interface Controls {
  takeUp(device: "keyboard" | "mouse" | "touch" | "gamepad"): void;
  press(code: string, key: string, ctrl: boolean, alt: boolean): boolean;
  release(code: string): boolean;
  button(name: string, down: boolean): void;
  typed(text: string): void;
  point(x: number, y: number, jumped: boolean): void;
  nudge(x: number, y: number): void;
  wheel(notches: number): void;
  stick(right: boolean, x: number, y: number): void;
  blur(): void;
  wantsLock(): boolean;
}

/** What has changed since a server's last message. */
interface ServerNews {
  start?: { title: string; stick: boolean; buttons: [string, string][] };
  sizes?: number[];
  place?: number[];
  text?: [boolean, boolean, ...number[]];
  lock?: boolean;
  request?: "screenshot" | "fullscreen";
  channels?: number;
  download?: string;
}

/** A game that runs in the page: `WebGame` in glyphic-host. */
interface WebGame extends Controls {
  frame(now: number): boolean;
  shown(now: number, work: number): void;
  offer(name: string, bytes?: Uint8Array): void;
  hide(): void;
  interrupt(): void;
  finished(): boolean;
  tick(): number;
  text(): string;
}

/** The bare exports that the mixer calls. */
interface MixerExports {
  memory: WebAssembly.Memory;
  mixer_start(sampleRate: number): void;
  mixer_inbox(length: number): number;
  mixer_apply(): void;
  mixer_render(): number;
}

interface Window {
  /** The game, once it runs. Tests of an exported page read its `text()` and `tick()`. */
  glyphic?: WebGame;
}

/** wasm-bindgen's glue. Calling it runs the game's `main`. */
declare function wasm_bindgen(options: {
  module_or_path: BufferSource;
}): Promise<{ memory: WebAssembly.Memory }>;

declare namespace wasm_bindgen {
  /** In a page for Lua: runs a C function that may throw. */
  function lua_work(work: number, state: number, data: number): void;
}

/** A game in Lua, as its page holds it. Each file is gzipped, and in base64. */
interface PackedGame {
  main: string;
  name: string;
  /** Whether the page that frames it may send new code. */
  live?: boolean;
  files: Record<string, string>;
}

// The worklet's global scope.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(
  name: string,
  processor: new (options: AudioWorkletNodeOptions) => AudioWorkletProcessor,
): void;
