import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The page's scripts share one scope, and each lists what it takes and gives.
  { files: ["crates/*/web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["e2e/web/*.js", "bench/web/*.js"], languageOptions: { globals: globals.node } },
];
