// Completion, from the definitions that lua-language-server is given.

/** @typedef {import("@codemirror/autocomplete").Completion} Completion */
/** @typedef {import("@codemirror/autocomplete").CompletionContext} CompletionContext */

const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";
/** Lua's own functions that games use most, by their tables. */
const LIBRARY = {
  "": "assert error ipairs pairs pcall print select setmetatable tonumber tostring type coroutine math string table utf8",
  math: "abs acos asin atan ceil cos exp floor fmod huge log max min pi sin sqrt tan tointeger",
  string: "byte char find format gmatch gsub lower match rep reverse sub upper",
  table: "concat insert move pack remove sort unpack",
};
/** What the usual names of variables hold. */
const USUAL_CLASSES = new Map([
  ["ctx", "Context"],
  ["view", "Viewport"],
  ["camera", "Camera2d"],
]);

/** @param {string} definitions */
function readDefinitions(definitions) {
  /** @type {Map<string, Completion[]>} By what comes before the name: nothing, `Sound.` or `Sound:`. */
  const members = new Map();
  /** @type {(owner: string, completion: Completion) => void} */
  const add = (owner, completion) => void members.set(owner, [...(members.get(owner) ?? []), completion]);

  for (const block of definitions.split("\n\n")) {
    const info = block.match(/^---([^@].*)/)?.[1];
    for (const [, isFunction, owner, label, detail] of block.matchAll(
      /^(function )?([\w.]*[.:]|)(\w+)(\(.*\)| = )/gm,
    )) {
      add(owner, isFunction ? { label, detail, info, type: "function" } : { label, info, type: "class" });
    }
  }
  for (const [table, names] of Object.entries(LIBRARY)) {
    for (const label of names.split(" ")) add(table && `${table}.`, { label, type: "function" });
  }
  for (const label of KEYWORDS.split(" ")) add("", { label, type: "keyword" });

  const aliases = definitions.match(/^---@alias \w+ ".*/gm) ?? [];
  const strings = new Set(aliases.flatMap((alias) => alias.match(/(?<=[ |]")[^"]+/g) ?? []));
  return { members, strings: Array.from(strings, (label) => ({ label, type: "enum" })) };
}

/**
 * @param {string} definitions the text of `glyphic.d.lua`
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
export function completions(definitions) {
  const { members, strings } = readDefinitions(definitions);
  const allMethods = [...members].filter(([owner]) => owner.endsWith(":")).flatMap(([, methods]) => methods);

  /**
   * @param {string} variable
   * @param {string} code
   */
  function methodsOf(variable, code) {
    const made = variable && code.match(new RegExp(`\\b${variable}\\s*=\\s*([A-Z]\\w*)\\.`))?.[1];
    const named = USUAL_CLASSES.get(variable) ?? variable.charAt(0).toUpperCase() + variable.slice(1);
    return members.get(`${made}:`) ?? members.get(`${named}:`) ?? allMethods;
  }

  return (context) => {
    const line = context.matchBefore(/.*/)?.text ?? "";
    if (line.includes("--")) return null;
    if (line.split('"').length % 2 === 0) {
      const typed = context.matchBefore(/"[\w-]+/);
      return typed && { from: typed.from + 1, options: strings, validFor: /^[\w-]*$/ };
    }

    const [, owner = "", joint, name] = line.match(/(?:(\w+(?:\.\w+)*)?((?<!\.)[.:]))?(\w*)$/) ?? [];
    const [from, code] = [context.pos - name.length, context.state.doc.toString()];
    if (joint) {
      const options =
        joint === ":" ? methodsOf(owner.split(".").at(-1) ?? "", code) : members.get(`${owner}.`);
      return options ? { from, options, validFor: /^\w*$/ } : null;
    }
    if (!context.explicit && !/^[a-z_]/i.test(name)) return null;

    const words = new Set(code.replace(/--.*|"[^"\n]*"/g, "").match(/(?<![.:\w])[a-z_]\w{2,}/gi));
    const globals = members.get("") ?? [];
    for (const known of [name, ...globals.map((global) => global.label)]) words.delete(known);
    const own = Array.from(words, (label) => ({ label, type: "variable" }));
    return { from, options: [...globals, ...own], validFor: /^\w*$/ };
  };
}
