// The visitor's own games, kept in the browser at every change.

const PREFIX = "glyphic-playground:";

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} code as it was last kept or opened
 * @property {string} [key] where it is kept. An example or a link has none until it is changed.
 * @property {number} [time]
 */

/**
 * @param {string} key
 * @returns {Work | undefined}
 */
function read(key) {
  try {
    const work = JSON.parse(localStorage.getItem(key) ?? "");
    return typeof work.code === "string" ? { ...work, key } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function allWork() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key) ?? []).sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  } catch {
    return [];
  }
}

/**
 * Keeps new code, and throws if it can't. If another tab has changed the work, both versions stay.
 * @param {Work} work
 * @param {string} code
 * @returns {Work}
 */
export function keep(work, code) {
  const time = Date.now();
  const isOurs = work.key && read(work.key)?.code === work.code;
  const key = isOurs && work.key ? work.key : `${PREFIX}${time}-${Math.random().toString(36).slice(2)}`;
  localStorage.setItem(key, JSON.stringify({ name: work.name, code, time }));
  return { name: work.name, code, key, time };
}

/** @param {Work} work */
export function forget(work) {
  if (work.key) localStorage.removeItem(work.key);
}
