// The keyboard, the pointer and gamepads.
/* global canvas, element */
/* exported listenForInput, pollGamepads */

const MOUSE_BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
const PIXELS_A_NOTCH = 60;

/**
 * @param {WebGame} game
 * @param {AbortSignal} signal
 */
function listenForInput(game, signal) {
  const options = { signal, passive: false };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const down = event.type === "keydown";
    // Keys that come up while Cmd is held are never reported.
    if (event.metaKey || event.key === "Meta") return game.blur();
    const command = event.ctrlKey && !event.altKey;
    // Reloading, zooming, changing tabs and the tools stay the browser's. In a page, Ctrl+C is too
    // easily meant as "copy" to end a game.
    if (
      down &&
      (/^F(5|11|12)$/.test(event.code) ||
        (command && /^(Key[CIJLRTW]|Tab|Minus|Equal|Digit\d)$/.test(event.code)))
    )
      return;
    const typed = down && !command && [...event.key].length === 1;
    if (typed) game.typed(event.key);
    if (event.repeat || game.key(event.code, down) || typed) event.preventDefault();
  };
  addEventListener("keydown", onKey, options);
  addEventListener("keyup", onKey, options);

  let buttons = 0;
  /** @type {number | undefined} The finger or mouse that holds a button. */
  let holder;
  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    const pressed = event.type === "pointerdown";
    // A frame, as on itch.io, starts without the focus.
    if (pressed) window.focus();
    const onControls = element("touch").contains(/** @type {Node} */ (event.target));
    const strayFinger = event.pointerType === "touch" && holder === undefined && !pressed;
    if (onControls || strayFinger || (holder ?? event.pointerId) !== event.pointerId) return;
    const scale = devicePixelRatio / Number(canvas.dataset.fit ?? 1);
    if (document.pointerLockElement) {
      game.nudge(event.movementX * scale, event.movementY * scale);
    } else if (event.type !== "pointercancel") {
      game.point(event.clientX * scale, event.clientY * scale, pressed);
      // The capture reports a release outside the page.
      if (pressed) document.body.setPointerCapture(event.pointerId);
      if (pressed && event.pointerType === "mouse" && game.wantsLock()) {
        Promise.resolve(document.body.requestPointerLock?.()).catch(() => {});
      }
    }
    MOUSE_BUTTONS.forEach((name, bit) => {
      if (((buttons ^ event.buttons) >> bit) & 1) game.button(name, Boolean((event.buttons >> bit) & 1));
    });
    buttons = event.buttons;
    holder = buttons ? event.pointerId : undefined;
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, onPointer, options);
  }

  let notches = 0;
  addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      // A wheel's notch is a large step, and a touchpad sends many small ones.
      notches += Math.max(-1, Math.min(1, event.deltaMode ? event.deltaY : event.deltaY / PIXELS_A_NOTCH));
      game.wheel(Math.trunc(notches));
      notches %= 1;
    },
    options,
  );

  addEventListener("contextmenu", (event) => event.preventDefault(), options);
  addEventListener("blur", () => game.blur(), options);
  document.addEventListener("visibilitychange", () => game.blur(), options);
}

/** The buttons of the standard mapping, in its order. The sticks' own are left out. */
const PAD_BUTTONS =
  "south east west north bumper-left bumper-right trigger-left trigger-right select start . . up down left right".split(
    " ",
  );
const DEAD_ZONE = 0.15;
/** @type {boolean[]} */
const padButtons = [];
const padSticks = [0, 0, 0, 0];
let padSeen = false;
// A frame that may not use gamepads never gets this event, and would throw if it asked for them.
addEventListener("gamepadconnected", () => (padSeen = true));

/**
 * Every pad plays the same part.
 * @param {WebGame} game
 */
function pollGamepads(game) {
  if (!padSeen) return;
  const pads = navigator.getGamepads();
  PAD_BUTTONS.forEach((name, index) => {
    const down = pads.some((pad) => pad?.buttons[index]?.pressed);
    if (down !== Boolean(padButtons[index])) game.button(`pad-${name}`, (padButtons[index] = down));
  });
  for (const first of [0, 2]) {
    const leans = pads.map((pad) => [pad?.axes[first] ?? 0, pad?.axes[first + 1] ?? 0]);
    const [x, y] = leans.find((lean) => Math.hypot(...lean) > DEAD_ZONE) ?? [0, 0];
    if (x !== padSticks[first] || y !== padSticks[first + 1]) game.stick(first > 0, x, y);
    padSticks.splice(first, 2, x, y);
  }
}
