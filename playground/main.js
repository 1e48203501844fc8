// The playground: which game is open, and what the buttons do.

import { createEditor } from "./editor.js";
import { fromLinkText, gamePage, toLinkText } from "./packing.js";
import { allWork, forget, keep } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

/** Long enough that half a word is seldom run. */
const TYPING_PAUSE_MS = 300;
const WELCOME = "The game follows as you type. Click or tap it to play.";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const games = /** @type {HTMLSelectElement} */ (element("games"));
const frame = /** @type {HTMLIFrameElement} */ (element("game"));
const link = /** @type {HTMLInputElement} */ (element("link"));
/** @type {{ runtime: string, definitions: string, examples: Work[] }} */
const { runtime, definitions, examples } = JSON.parse(element("data").textContent);

/** @type {Work} */
let work = examples[0];
/** @type {Work[]} */
let listed = [];
/** What the game was started with, and was last sent. It takes no code until it has reported. */
let running = { options: "", code: "", isReady: false };
let timer = 0;
const editor = createEditor(element("editor"), definitions, changed);

const isKept = () => editor.code() === work.code;

/**
 * @param {string} text
 * @param {boolean} [isBad]
 */
function say(text, isBad = false) {
  element("status").textContent = text;
  element("status").classList.toggle("bad", isBad);
  link.hidden = true;
}

/**
 * The statement that sets the options, which only a start can change.
 * @param {string} code
 */
const optionsIn = (code) => code.match(/^options\s*=.*(\n\s+:.*)*/m)?.[0] ?? "";

async function start() {
  const code = editor.code();
  running = { options: optionsIn(code), code, isReady: false };
  frame.srcdoc = await gamePage(runtime, work.name, code, true);
}

function send() {
  const code = editor.code();
  if (optionsIn(code) !== running.options) return void start();
  if (running.isReady && code !== running.code) {
    running.code = code;
    frame.contentWindow?.postMessage(code, "*");
  }
}

function listGames() {
  const own = allWork();
  const isListed = work.key ? own.some((kept) => kept.key === work.key) : examples.includes(work);
  listed = [...(isListed ? [] : [work]), ...own, ...examples];

  const [yours, others] = ["Yours", "To start from"].map((label) =>
    Object.assign(document.createElement("optgroup"), { label }),
  );
  for (const [index, game] of listed.entries()) {
    const when =
      game.time && new Date(game.time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const isOpen = game === work || Boolean(game.key && game.key === work.key);
    const option = new Option(when ? `${game.name}, ${when}` : game.name, String(index), false, isOpen);
    (game.key ? yours : others).append(option);
  }
  games.replaceChildren(...[yours, others].filter((group) => group.children.length));
  element("delete").hidden = !work.key;
}

/** The address names the work that is open, so that a reload comes back to it and not to a link. */
function noteInAddress() {
  history.replaceState(null, "", work.key ? `#work=${encodeURIComponent(work.key)}` : location.pathname);
}

/** @param {string} code */
function changed(code) {
  const oldKey = work.key;
  try {
    work = keep(work, code);
    element("warning").textContent = "";
  } catch {
    element("warning").textContent = "This browser can't keep your work. Share or download it before you go.";
  }
  if (work.key !== oldKey) {
    noteInAddress();
    listGames();
  }
  clearTimeout(timer);
  timer = window.setTimeout(send, TYPING_PAUSE_MS);
}

/**
 * Tells whether it did.
 * @param {Work} next
 */
function open(next) {
  const mayLeave = !running.code || isKept() || confirm("Your changes could not be kept. Leave them?");
  if (mayLeave) {
    work = next;
    editor.show(work.code);
    // The editor has one kind of line end.
    if (!work.key) work.code = editor.code();
    start();
  }
  listGames();
  return mayLeave;
}

async function openAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const own = allWork();
  const usual = own.find((kept) => kept.key === address.get("work")) ?? own[0] ?? examples[0];
  const shared = address.get("code");
  try {
    open(shared === null ? usual : { name: "from a link", code: await fromLinkText(shared) });
  } catch {
    open(usual);
    element("warning").textContent = "That link is damaged, or was cut short.";
  }
}

async function share() {
  const address = new URL(location.href);
  address.hash = `code=${await toLinkText(editor.code())}`;
  const isCopied = await navigator.clipboard?.writeText(address.href).then(
    () => true,
    () => false,
  );
  say(isCopied ? "This link holds the whole game, and is copied:" : "This link holds the whole game:");
  Object.assign(link, { value: address.href, hidden: false }).select();
}

async function download() {
  const page = await gamePage(runtime, work.name, editor.code(), false);
  const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "game.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function deleteWork() {
  if (!confirm(`Delete your "${work.name}"? This can't be undone.`)) return;
  forget(work);
  open(allWork()[0] ?? examples[0]);
  noteInAddress();
}

addEventListener("message", (event) => {
  if (event.source !== frame.contentWindow) return;
  const [message, line] = [String(event.data.message), Number(event.data.line)];
  editor.markError(message, line);
  say(message ? `${line ? `main.lua:${line}: ` : ""}${message}` : WELCOME, Boolean(message));
  if (!running.isReady) {
    running.isReady = true;
    send();
  }
});
addEventListener("hashchange", openAddress);
addEventListener("beforeunload", (event) => isKept() || event.preventDefault());
addEventListener("storage", listGames);
games.addEventListener("change", () => {
  const chosen = listed[Number(games.value)];
  // It may have changed since the list was made.
  if (open(allWork().find((kept) => kept.key === chosen.key) ?? chosen)) noteInAddress();
});
element("restart").addEventListener("click", start);
element("share").addEventListener("click", share);
element("download").addEventListener("click", download);
element("delete").addEventListener("click", deleteWork);
openAddress();
