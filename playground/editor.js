// CodeMirror, set up for Lua.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { completions } from "./completion.js";

/**
 * @param {HTMLElement} parent
 * @param {string} definitions
 * @param {(code: string) => void} changed hears of each change that the visitor makes
 */
export function createEditor(parent, definitions, changed) {
  const extensions = [
    basicSetup,
    oneDark,
    StreamLanguage.define(lua),
    lintGutter(),
    EditorView.lineWrapping,
    autocompletion({ override: [completions(definitions)] }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab])),
    EditorView.contentAttributes.of({ "aria-label": "Code" }),
    EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
  ];
  const view = new EditorView({ parent });

  return {
    code: () => view.state.doc.toString(),

    /** @param {string} code It starts a new history, so that no undo brings in another game. */
    show(code) {
      view.setState(EditorState.create({ doc: code, extensions }));
    },

    /**
     * @param {string} message empty for no error
     * @param {number} number the line, or 0
     */
    markError(message, number) {
      const line = message && number >= 1 && view.state.doc.line(Math.min(number, view.state.doc.lines));
      /** @type {import("@codemirror/lint").Diagnostic[]} */
      const marks = line ? [{ from: line.from, to: line.to, severity: "error", message }] : [];
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
