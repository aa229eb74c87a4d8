import css from "@eslint/css";
import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import imports from "eslint-plugin-import-x";
import globals from "globals";

// Pages support Safari 16.4, of March 2023, so all that every browser had by 2022 is allowed.
// A later feature is listed only if Safari 16.4 has it, or if the page works without it.
const BASELINE = 2022;
const LATER_SCRIPT_FEATURES = [
  "aria-attribute-reflection",
  "array-by-copy",
  "compression-streams",
  "js-modules-workers",
  "print",
  "network-information", // checked for before use
  "share", // checked for before use
  "storage-manager", // checked for before use
];
const LATER_STYLE_FEATURES = {
  allowAtRules: ["container"],
  allowProperties: ["accent-color", "container", "outline", "overscroll-behavior"],
  allowSelectors: ["has"],
  allowFunctions: ["color-mix"],
};

export default [
  {
    ignores: [".venv*/", "site/", ".rulebinder/", "dist/", "generator/rulebinder/runtime/prepared/"],
  },
  { files: ["**/*.{js,mjs}"], ...js.configs.recommended },
  {
    files: ["site_templates/**/*.js"],
    languageOptions: {
      globals: globals.browser,
      parser,
      parserOptions: { project: ["jsconfig.json", "site_templates/service-worker/jsconfig.json"] },
    },
    plugins: { baseline, "import-x": imports },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "Identifier[name=/^unsafe(HTML|SVG|Static)$/], TemplateElement[value.raw=/[.](inner|outer)HTML=/]",
          message: "Text must stay text: bind it in a template.",
        },
        {
          selector: [
            ":matches(CallExpression, NewExpression) > Identifier[name=/^(Number|BigInt)$/]",
            "Identifier[name=/^(parseInt|parseFloat|valueAsNumber)$/]",
            "UnaryExpression[operator='+']",
          ].join(),
          message: "Only the core reads numbers: send it the text.",
        },
      ],
      "baseline/use-baseline": [
        "error",
        {
          available: BASELINE,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          ignoreFeatures: LATER_SCRIPT_FEATURES,
        },
      ],
    },
  },
  {
    files: ["site_templates/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", { available: BASELINE, ...LATER_STYLE_FEATURES }],
      // That rule doesn't look inside a custom property.
      "no-restricted-syntax": [
        "error",
        { selector: "Raw[value=/light-dark/]", message: "Safari 16.4 lacks light-dark()." },
      ],
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{js,mjs}"],
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: use a template, or el().",
        })),
      ],
    },
  },
];
