// Its paths start at the top of the checkout, where it is run with `--config`.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "checks/fuzz/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The page's scripts share one scope, and each lists what it takes and gives.
  { files: ["crates/*/web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["checks/*/web/*.js"], languageOptions: { globals: globals.node } },
];
