import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      ".venv*/",
      "site/",
      ".rulebinder/",
      "dist/",
      "generator/rulebinder/runtime/prepared/",
    ],
  },
  js.configs.recommended,
  { files: ["site_templates/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: use el().",
        })),
      ],
    },
  },
];
