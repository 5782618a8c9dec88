import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/", "**/vendor/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 350],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Players' text must stay text: use lit-html." },
        { object: "crypto", property: "subtle", message: "It is absent on plain HTTP." },
        { object: "crypto", property: "randomUUID", message: "It is absent on plain HTTP." },
      ],
    },
  },
  { files: ["benchmarks/**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
];
