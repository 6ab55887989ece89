// "make lint" runs ESLint from the top of the repository, so paths start there.
import js from "@eslint/js";
import globals from "globals";

const inBrowser = ["web/assets/js/**", "web/internal/browsertest/*.js"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: inBrowser, languageOptions: { globals: globals.browser } },
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  { files: ["judge/**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
