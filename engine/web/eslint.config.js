// .ci/lint runs this from the project's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["engine/web/page/**"],
    languageOptions: { globals: { ...globals.browser, PARTS: "readonly" } },
  },
  {
    files: ["engine/web/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } },
  },
  { files: ["engine/web/{bundle,icons,manual}.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
