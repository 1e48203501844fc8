// A stick and buttons, shown beside the game on touch screens.
/* global element */
/* exported touchControls */

const touchControls = (() => {
  /** How far the knob travels, in CSS pixels. */
  const REACH = 44;
  /** @type {Controls | undefined} */
  let game;

  /**
   * Follows a finger from the moment that it lands on a control until it lifts.
   * @param {HTMLElement} control
   * @param {(finger?: PointerEvent) => void} follow
   */
  function track(control, follow) {
    control.onpointerdown = (event) => {
      control.setPointerCapture(event.pointerId);
      follow(event);
    };
    control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && follow(event);
    control.onpointerup = control.onpointercancel = () => follow();
  }

  return {
    addStick() {
      const [stick, knob] = [document.createElement("div"), document.createElement("div")];
      stick.id = "stick";
      stick.append(knob);
      element("touch").append(stick);
      track(stick, (finger) => {
        const box = stick.getBoundingClientRect();
        const x = finger ? finger.clientX - box.x - box.width / 2 : 0;
        const y = finger ? finger.clientY - box.y - box.height / 2 : 0;
        const length = Math.max(REACH, Math.hypot(x, y));
        knob.style.transform = `translate(${(x / length) * REACH}px,${(y / length) * REACH}px)`;
        game?.stick(false, x / length, y / length);
      });
    },

    /**
     * @param {string} label
     * @param {string} key
     */
    addButton(label, key) {
      const button = document.createElement("div");
      button.textContent = label;
      button.setAttribute("role", "button");
      element("abc").before(button);
      let held = false;
      track(button, (finger) => {
        if (held !== Boolean(finger)) game?.button(key, (held = !held));
        button.style.background = held ? "#fff6" : "";
      });
    },

    /**
     * @param {Controls} running
     * @param {AbortSignal} signal
     */
    listen(running, signal) {
      game = running;
      const { classList } = element("touch");
      if (classList.toggle("on", matchMedia("(pointer: coarse)").matches)) game.takeUp("touch");
      // The controls move the game aside, which must not happen under a finger.
      addEventListener("pointerup", (event) => event.pointerType === "touch" && classList.add("on"), {
        signal,
      });
      signal.addEventListener("abort", () => classList.remove("on"));
    },
  };
})();
