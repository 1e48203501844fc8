// The mouse, fingers on the game itself, and the focus.
/* global element, view */
/* exported listenForPointer */

const MOUSE_BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
const PIXELS_A_NOTCH = 60;

/**
 * @param {Controls} game
 * @param {AbortSignal} signal
 */
function listenForPointer(game, signal) {
  const options = { signal, passive: false };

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
    if (document.pointerLockElement) {
      game.nudge(event.movementX * view.ratio(), event.movementY * view.ratio());
    } else if (event.type !== "pointercancel") {
      const [x, y] = view.locate(event);
      game.point(x, y, pressed);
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

  // This comes first, so that it holds for the touch controls too.
  /** @param {PointerEvent} event */
  const takeUp = (event) => game.takeUp(event.pointerType === "mouse" ? "mouse" : "touch");
  addEventListener("pointerdown", takeUp, { signal, capture: true });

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
