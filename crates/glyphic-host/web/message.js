// What every page needs before anything else can fail.
/* exported element, showMessage */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Shows the first message only: a panic is followed by a trap that says less.
 * @param {unknown} message
 */
function showMessage(message) {
  const place = element("message");
  if (!place.innerText) place.textContent = String(message);
}
