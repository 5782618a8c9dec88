import { readdirSync } from "node:fs";
import { basename } from "node:path";
import js from "@eslint/js";
import importX, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import { withinFloor } from "./tools/floor-rule.js";

const SCRIPTS = "frontend";
const FEATURES = readdirSync(`${import.meta.dirname}/${SCRIPTS}/features`);

// The core, from the bottom up. A folder may import from the rows before its own, and from no other
// folder: so never from a feature.
const LAYERS = [
  ["vendor"],
  ["lib"],
  ["net", "widgets"],
  ["feed"],
  ["table/model"],
  ["table/text"],
  ["table/widgets", "table/deal-check", "table/tutorial"],
  ["table/actions"],
  ["table/dialogs", "table/input"],
  ["table/view"],
  ["table/routes", "pages"],
];

// Each lists what is allowed, so that nothing can import a new folder until it has a layer.
const layerZones = LAYERS.flatMap((row, height) =>
  row.map((folder) => ({
    target: folder,
    from: ".",
    except: [folder, ...LAYERS.slice(0, height).flat()],
    message: `${folder}/ may import only from lower layers: see LAYERS in eslint.config.js.`,
  })),
);

const featureZones = [...FEATURES.map((name) => `features/${name}`), "table/*.js"].map(
  (target) => ({
    target,
    from: "features",
    // Leagues are built on tournaments.
    except: [basename(target), ...(target === "features/leagues" ? ["tournaments"] : [])],
    message: "Nothing outside a feature may import it. Ask it by a hook: see frontend/hooks.d.ts.",
  }),
);

const pageZones = [
  {
    target: ["pages", "features/*/{hooks,page-hooks}.js", "features/**/*.page.js"],
    from: "table",
    message: "Only the table page may import the table. Move what pages share to lib/ or net/.",
  },
  {
    target: "features/*/{hooks,table-hooks,menu-hooks}.js",
    from: "pages",
    message: "The table page loads this file, and pages/ is for the other pages.",
  },
];

// The core names no feature, not even to ask whether it is there.
const namedFeature = {
  group: ["**/hooks.js"],
  importNames: ["isInstalled"],
  message: "The core asks the features by a hook: see frontend/hooks.d.ts.",
};

// The translators' catalog is extracted from the source, where only literals can be found.
const LITERAL_ARGUMENTS = { _: [1], markup: [1], ngettext: [1, 2], pgettext: [1, 2] };
const nonLiteralMessages = Object.entries(LITERAL_ARGUMENTS).flatMap(([name, positions]) =>
  positions.map((n) => ({
    selector: `CallExpression[callee.name="${name}"] > .arguments:nth-child(${n}):not(Literal)`,
    message: `Give ${name}() a whole sentence as a string literal, with {placeholders}.`,
  })),
);

// Safari 15.4 parses all of ES2022 but these.
const tooNewSyntax = ["StaticBlock", "Literal[regex.pattern=/[(][?]<[=!]/]"].map((selector) => ({
  selector,
  message: "Safari 15.4 has neither static blocks nor lookbehind.",
}));

const litHtml = {
  group: ["**/lit-html.js"],
  message: "Use lib/html.js, and lib/render.js, which keeps a page working while it is translated.",
};

export default [
  { ignores: [".venv/", ".runtime_cache/", "build/", "dist/", "**/vendor/", "**/bundle/"] },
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
    files: ["frontend/**/*.js", "tests/**/*.js", "benchmarks/offline/*.js"],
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
  {
    files: ["frontend/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { floor: { rules: { "no-newer-api": withinFloor } } },
    rules: {
      "floor/no-newer-api": "error",
      "no-restricted-syntax": ["error", ...tooNewSyntax, ...nonLiteralMessages],
    },
  },
  {
    files: [`${SCRIPTS}/**/*.js`],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: `${import.meta.dirname}/${SCRIPTS}`,
          zones: [...layerZones, ...featureZones, ...pageZones],
        },
      ],
      "import-x/no-unresolved": ["error", { ignore: ["features/[*]/"] }],
    },
  },
  {
    files: [`${SCRIPTS}/**/*.js`],
    ignores: [`${SCRIPTS}/lib/{html,render}.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [litHtml, namedFeature] }] },
  },
  {
    files: [`${SCRIPTS}/features/**/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [litHtml] }] },
  },
  {
    files: [`${SCRIPTS}/cannot-start.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["{benchmarks,tools}/**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
];
