/**
 * Writes static/bundle/: each page's scripts and styles, joined and minified. With `--check`, writes
 * nothing, and fails if it is stale. It is committed, so that hosting the site needs no Node.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { FLOOR } from "./floor.js";

const FRONTEND = join(import.meta.dirname, "../frontend");
const BUNDLE = join(import.meta.dirname, "../src/ginrummy/web/static/bundle");
// Neither is a module, and the first must run in browsers that are too old for the rest.
const PLAIN_SCRIPTS = ["cannot-start.js", "worker/sw.js"];
// The catalog is installed in the first, before any other module runs. Every page needs the second.
const GROUPS = [
  { name: "i18n", test: /lib[\\/]i18n\.js$/ },
  { name: "common", test: /frontend[\\/](lib|net|feed)[\\/]|lit-html|oxc-project/ },
];
const target = Object.entries(FLOOR).map(([browser, version]) => browser + version);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const read = (name) => readFileSync(join(FRONTEND, name), "utf8");
const sources = filesIn(FRONTEND)
  .map((path) => relative(FRONTEND, path).replaceAll(sep, "/"))
  .sort();

/** Each language's catalog imports lib/i18n.js. */
const entryScripts = () => ["lib/i18n.js", ...sources.filter((name) => name.endsWith(".page.js"))];

/** Those that no other imports. */
function entryStyles() {
  const sheets = sources.filter((name) => name.endsWith(".css"));
  const imported = sheets.flatMap((name) =>
    Array.from(read(name).matchAll(/@import "(.+)"/g), ([, path]) => posix.join(name, "..", path)),
  );
  return sheets.filter((name) => !imported.includes(name));
}

/** Not by esbuild, whose shared chunks are many, and have names that change with every edit. */
async function scripts() {
  const { output } = await rolldown.build({
    cwd: FRONTEND,
    input: Object.fromEntries(entryScripts().map((name) => [name.slice(0, -3), `./${name}`])),
    preserveEntrySignatures: "allow-extension",
    transform: { target },
    write: false,
    output: {
      chunkFileNames: "chunks/[name].js",
      codeSplitting: { groups: GROUPS },
      comments: { legal: true, annotation: false, jsdoc: false },
      minify: true,
    },
  });
  return output.map(({ fileName, code }) => [join(BUNDLE, fileName), code]);
}

async function styles() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: FRONTEND,
    entryPoints: entryStyles(),
    outdir: BUNDLE,
    external: ["*.svg", "*.png"],
    bundle: true,
    minify: true,
    target,
    write: false,
  });
  return outputFiles.map(({ path, text }) => [path, text]);
}

const plain = PLAIN_SCRIPTS.map((name) => [join(BUNDLE, name), read(name)]);
const wanted = new Map([...plain, ...(await scripts()), ...(await styles())]);
const present = existsSync(BUNDLE) ? filesIn(BUNDLE) : [];
const stale = [...new Set([...present, ...wanted.keys()])].filter(
  (path) => !existsSync(path) || readFileSync(path, "utf8") !== wanted.get(path),
);

if (!process.argv.includes("--check")) {
  for (const path of stale) {
    mkdirSync(dirname(path), { recursive: true });
    if (wanted.has(path)) writeFileSync(path, wanted.get(path));
    else rmSync(path);
  }
} else if (stale.length) {
  console.error(`${relative(BUNDLE, stale[0])} is out of date: run \`python run.py generate\`.`);
  process.exitCode = 1;
}
