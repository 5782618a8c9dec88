/**
 * Rebuilds frontend/vendor/ and the fonts from the versions in package.json: `npm run vendor`.
 * The result is committed, so that hosting the site needs no Node.
 */

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import subsetFont from "subset-font";

const VENDOR = "frontend/vendor";
const FONTS = "src/ginrummy/web/static/fonts";
// What the four languages need, besides ASCII. The system's typeface draws any other character.
const BEYOND_ASCII = "ÀÁÂÄÇÈÉÊËÍÎÏÑÓÔÖŒÙÚÛÜàáâäçèéêëíîïñóôöœùúûüß\u00a0¡¿«»‹›‘’“”„–…·×−";
const NOTICE = "// Written by `npm run vendor`. Don't edit.\n";

/** Writes a library's module, its types and its licence. */
function vendor(name, { from, code, types, licence = "LICENSE" }) {
  writeFileSync(`${VENDOR}/${name}.js`, code);
  writeFileSync(`${VENDOR}/${name}.d.ts`, NOTICE + types);
  copyFileSync(`node_modules/${from}/${licence}`, `${VENDOR}/${name}.LICENSE`);
}

/** One minified module, with only the code that `entry` exports. */
function bundle(entry, banner) {
  const { outputFiles } = buildSync({
    stdin: { contents: entry, resolveDir: "." },
    banner: { js: banner },
    bundle: true,
    format: "esm",
    minify: true,
    target: "es2023",
    write: false,
  });
  return outputFiles[0].text;
}

// lit-html ships as one minified module already.
const lit = readFileSync("node_modules/lit-html/lit-html.js", "utf8");
vendor("lit-html", {
  from: "lit-html",
  code: lit.replace(/^\/\/# sourceMappingURL=.*\n?/m, ""),
  types: 'export * from "lit-html";\n',
});

const hashes = `export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex } from "@noble/hashes/utils.js";
`;
vendor("noble-hashes", {
  from: "@noble/hashes",
  code: bundle(hashes, "/*! @noble/hashes, MIT licence: see noble-hashes.LICENSE */"),
  types: hashes,
});

const keyValue = 'export { createStore, delMany, get, update, values } from "idb-keyval";\n';
vendor("idb-keyval", {
  from: "idb-keyval",
  code: bundle(keyValue, "/*! idb-keyval, Apache 2.0 licence: see idb-keyval.LICENSE */"),
  types: keyValue,
  licence: "LICENCE",
});

vendor("fflate", {
  from: "fflate",
  code: bundle('export { zipSync } from "fflate";', "/*! fflate, MIT licence: see fflate.LICENSE */"),
  types: "export function zipSync(files: Record<string, Uint8Array>): Uint8Array<ArrayBuffer>;\n",
});

/** Writes these weights of a typeface, and its licence. */
async function typeface(name, weights) {
  const from = `node_modules/@fontsource/${name}`;
  const ascii = String.fromCharCode(...Array(127).keys());
  for (const weight of weights) {
    const whole = readFileSync(`${from}/files/${name}-latin-${weight}-normal.woff2`);
    const subset = await subsetFont(whole, ascii + BEYOND_ASCII, {
      keepFeatures: ["kern", "tnum"],
      noHinting: true,
      preserveNameIds: [14], // the licence's address
    });
    writeFileSync(`${FONTS}/${name}-${weight}.woff2`, subset);
  }
  copyFileSync(`${from}/LICENSE`, `${FONTS}/${name}.LICENSE`);
}

await typeface("fira-sans", [400, 600]);
await typeface("faustina", [600]);
