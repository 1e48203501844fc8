// Gamepads. Every pad plays the same part.
/* exported pollGamepads */

const pollGamepads = (() => {
  /** The buttons of the standard mapping, in its order. The sticks' own are left out. */
  const BUTTONS =
    "south east west north bumper-left bumper-right trigger-left trigger-right select start . . up down left right".split(
      " ",
    );
  /** With no standard mapping, a later button may be a switch that stays on. */
  const USUAL_BUTTONS = 10;
  const DEAD_ZONE = 0.15;
  /** An axis that has only ever been past this is a trigger or a pedal at rest. */
  const END_STOP = 0.95;
  /** @type {boolean[]} */
  const held = [];
  const sticks = [0, 0, 0, 0];
  /** The axes that have been seen away from their ends. */
  const moved = new Set();
  let padSeen = false;
  // A frame that may not use gamepads never gets this event, and would throw if it asked for them.
  addEventListener("gamepadconnected", () => (padSeen = true));

  /**
   * @param {Gamepad} pad
   * @param {number} index
   */
  function axis(pad, index) {
    const value = pad.axes[index] ?? 0;
    if (pad.mapping === "standard") return value;
    // Only the first two are a stick on nearly every pad.
    const name = `${pad.index} ${pad.id} ${index}`;
    if (index < 2 && Math.abs(value) < END_STOP) moved.add(name);
    return moved.has(name) ? value : 0;
  }

  /** @param {Controls} game */
  return (game) => {
    if (!padSeen) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);

    for (const [index, name] of BUTTONS.entries()) {
      const trusted = pads.filter((pad) => pad.mapping === "standard" || index < USUAL_BUTTONS);
      const down = trusted.some((pad) => pad.buttons[index]?.pressed);
      if (down === Boolean(held[index])) continue;
      game.takeUp("gamepad");
      game.button(`pad-${name}`, (held[index] = down));
    }

    for (const first of [0, 2]) {
      const leans = pads.map((pad) => [axis(pad, first), axis(pad, first + 1)]);
      const [x, y] = leans.find((lean) => Math.hypot(...lean) > DEAD_ZONE) ?? [0, 0];
      if (x === sticks[first] && y === sticks[first + 1]) continue;
      game.takeUp("gamepad");
      game.stick(first > 0, x, y);
      sticks.splice(first, 2, x, y);
    }
  };
})();
