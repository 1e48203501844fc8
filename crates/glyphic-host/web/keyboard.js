// Keys, and text. Dead keys, input methods and a phone's keyboard type only into a field, so an
// unseen one has the focus while the game takes text.
/* global element, view */
/* exported keyboard */

const keyboard = (() => {
  /** A phone reports no key for a deletion, so the field holds this for it to delete. */
  const SPARE = " ";
  /** The `keyCode` of a key that an input method has taken. */
  const TAKEN = 229;
  const field = /** @type {HTMLInputElement} */ (element("field"));
  const toggle = element("abc");
  let composing = false;
  let takesText = false;
  /** Whether the player has called up a phone's keyboard for a game that doesn't ask for it. */
  let called = false;
  let wasCovered = false;

  const hasFocus = () => document.activeElement === field;
  const reset = () => {
    field.value = SPARE;
    field.setSelectionRange(SPARE.length, SPARE.length);
  };
  /** A phone looks at the input mode only as the focus arrives. */
  const refocus = () => {
    field.blur();
    field.focus({ preventScroll: true });
    reset();
  };

  /**
   * A shortcut's letter, which on a layout with no Latin letters is the one in that place.
   * @param {KeyboardEvent} event
   */
  const letter = (event) =>
    (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();

  /**
   * @param {Controls} game
   * @param {KeyboardEvent} event
   */
  function press(game, event) {
    if (hasFocus() && (event.isComposing || event.keyCode === TAKEN)) return;
    // Windows reports AltGr as Ctrl with Alt.
    const command = event.metaKey || (event.ctrlKey && !event.altKey);
    // Reloading, zooming, changing tabs and the tools stay the browser's. In a page, Ctrl+C is too
    // easily meant as "copy" to end a game.
    const browsers = /^[-+=cijlqrtw]$/.test(letter(event)) || /^(Tab|Digit\d)$/.test(event.code);
    // An editor gets all of F1 to F10, and "copy" by its older key.
    if (takesText && command && letter(event) === "c") tap(game, "insert");
    if ((takesText ? /^F1[12]$/ : /^F(5|11|12)$/).test(event.code) || (command && browsers)) return;

    const onScreen = field.inputMode === "text" && (view.isCovered() || !event.code);
    if (!onScreen) game.takeUp("keyboard");
    const typed = !command && [...event.key].length === 1;
    if (typed) game.typed(event.key);
    const ctrl = event.ctrlKey || event.metaKey;
    const known = event.repeat || game.press(event.code || event.key, event.key, ctrl, event.altKey);
    const forField = hasFocus() && (event.key === "Dead" || (command && letter(event) === "v"));
    if ((known || typed) && !forField) event.preventDefault();
  }

  /**
   * @param {Controls} game
   * @param {string} key
   */
  function tap(game, key) {
    for (const down of [true, false]) game.button(key, down);
  }

  /** @param {Controls} game */
  function takeFromField(game) {
    if (composing) return;
    const kept = field.value.startsWith(SPARE);
    if (!field.value) tap(game, "backspace");
    game.typed(field.value.slice(kept ? SPARE.length : 0));
    reset();
  }

  return {
    /**
     * @param {Controls} game
     * @param {AbortSignal} signal
     */
    listen(game, signal) {
      const options = { signal };
      addEventListener("keydown", (event) => press(game, event), options);
      addEventListener(
        "keyup",
        (event) => game.release(event.code || event.key) && event.preventDefault(),
        options,
      );

      /** @param {boolean} started */
      const compose = (started) => {
        composing = field.classList.toggle("composing", started);
        takeFromField(game);
      };
      field.addEventListener("compositionstart", () => compose(true), options);
      field.addEventListener("compositionend", () => compose(false), options);
      field.addEventListener("input", () => takeFromField(game), options);

      // A press on the game's own button must find the word that was being composed.
      addEventListener("pointerdown", () => composing && refocus(), { signal, capture: true });
      // A press would take the focus from the field, and a phone's keyboard would flicker.
      addEventListener("mousedown", (event) => hasFocus() && event.preventDefault(), options);
      // iOS shows its keyboard only as a finger lifts.
      /** @param {PointerEvent} event */
      const lift = (event) => {
        if (event.target === toggle) {
          called = !called;
          field.inputMode = called ? "text" : "none";
        }
        if (event.pointerType === "touch" && field.inputMode === "text" && !view.isCovered()) refocus();
      };
      addEventListener("pointerup", lift, options);
      signal.addEventListener("abort", () => field.remove());
    },

    /**
     * Follows the game, after each frame.
     * @param {boolean} takes whether it looks for text
     * @param {boolean} asks whether it has a field with the focus
     * @param {number[]} caret its area in device pixels
     */
    follow(takes, asks, ...caret) {
      if (!takes && !takesText) return;
      takesText = takes;
      toggle.hidden = asks || !takes;
      const dismissed = wasCovered && !view.isCovered();
      wasCovered = view.isCovered();
      called &&= !toggle.hidden && !dismissed;
      const mode = asks || called ? "text" : "none";
      const changed = field.inputMode !== mode;
      field.inputMode = mode;
      view.place(field, caret);
      if (!takes) field.blur();
      // A frame must not take the focus from the page around it.
      else if ((changed || !hasFocus()) && document.hasFocus()) refocus();
    },
  };
})();
