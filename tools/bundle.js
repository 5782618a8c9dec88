/**
 * Writes the package's static/bundle/ from frontend/: each page's scripts and styles, joined and
 * minified, and a manifest of what each page needs. With `--check`, it writes nothing, and fails if
 * the bundle is stale. The bundle is committed, so that hosting the site needs no Node.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { callsIn } from "./calls.js";
import { FLOOR } from "./floor.js";

const FRONTEND = join(import.meta.dirname, "../frontend");
const BUNDLE = join(import.meta.dirname, "../src/ginrummy/web/static/bundle");
// These import nothing. The first must run in browsers that are too old for the rest.
const PLAIN_SCRIPT = /^cannot-start\.js$|\.(worker|classic)\.js$/;
const TABLE_PAGE = join(FRONTEND, "table/table.page.js");
const ON_EVERY_PAGE =
  /frontend[\\/](lib|net|feed)[\\/]|features[\\/][^\\/]+[\\/]hooks\.js$|lit-html|oxc-project/;
// The catalog is installed in the first, before any other module runs. Every page needs the second.
// The third keeps the table page in one file, whatever its later scripts import from it.
const GROUPS = [
  { name: "i18n", test: /lib[\\/]i18n\.js$/ },
  { debugName: "common", name: (id, graph) => (isCommon(id, graph) ? "common" : null) },
  { name: "table", test: (id) => id === TABLE_PAGE },
];
// An import of features/*/NAME stands for that file of every feature. web/assets.py does the same.
const EVERY_FEATURE = /features\/\*\/(.+)/;
const target = Object.entries(FLOOR).map(([browser, version]) => browser + version);

const namesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();

const sources = namesIn(FRONTEND);

/** What the table page shares with any other is too, to spare a first visit a request for it. */
function isCommon(id, graph) {
  if (ON_EVERY_PAGE.test(id)) return true;
  const importing = new Set([id]);
  for (const each of importing)
    graph.getModuleInfo(each)?.importers.forEach((it) => importing.add(it));
  const pages = [...importing].filter((each) => each.endsWith(".page.js"));
  return pages.includes(TABLE_PAGE) && pages.length > 1;
}

/** The features that have the file which such an import names. */
function featuresWith(path) {
  const [, file] = path.match(EVERY_FEATURE);
  const found = sources.map((name) => name.match(/^features\/(\w+)\/(.+)/) ?? []);
  return found.filter(([, , each]) => each === file).map(([name, feature]) => ({ name, feature }));
}

const everyScript = {
  name: "every feature's script",
  resolveId: { filter: { id: EVERY_FEATURE }, handler: (path) => path.match(EVERY_FEATURE)[0] },
  load: {
    filter: { id: EVERY_FEATURE },
    handler(path) {
      const found = featuresWith(path);
      const imports = found.map(
        ({ name, feature }) => `import ${feature} from ${JSON.stringify(join(FRONTEND, name))};`,
      );
      return `${imports.join("")} export default { ${found.map(({ feature }) => feature)} };`;
    },
  },
};

const everyStyle = {
  name: "every feature's style sheet",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: EVERY_FEATURE }, ({ path }) => ({ path, namespace: "every" }));
    onLoad({ filter: EVERY_FEATURE, namespace: "every" }, ({ path }) => {
      const imports = featuresWith(path).map(({ name }) => `@import "./${name}";`);
      return { contents: imports.join(""), loader: "css", resolveDir: FRONTEND };
    });
  },
};

/** Not by esbuild, whose shared chunks are many, and have names that change with every edit. */
async function bundled(pages, groups) {
  // Each language's catalog imports lib/i18n.js.
  const entries = ["lib/i18n.js", ...pages];
  const { output } = await rolldown.build({
    cwd: FRONTEND,
    input: Object.fromEntries(entries.map((name) => [name.replace(/\.js$/, ""), `./${name}`])),
    plugins: [everyScript],
    preserveEntrySignatures: "allow-extension",
    transform: { target },
    write: false,
    output: {
      chunkFileNames: "chunks/[name].js",
      codeSplitting: { groups },
      comments: { legal: true, annotation: false, jsdoc: false },
      minify: true,
    },
  });
  return output.map((chunk) => [chunk.fileName, chunk]);
}

/** A page marked @standalone is one file. What it shared would split the others' chunks further. */
async function scripts() {
  const pages = sources.filter((name) => name.endsWith(".page.js"));
  const isAlone = (name) => readFileSync(join(FRONTEND, name), "utf8").includes("@standalone");
  const sharing = pages.filter((name) => !isAlone(name));
  const builds = [
    ...pages.filter(isAlone).map((name) => bundled([name], [])),
    bundled(sharing, GROUPS),
  ];
  return new Map((await Promise.all(builds)).flat());
}

/** Each sheet that no other imports. */
async function styles() {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: FRONTEND,
    entryPoints: sources.filter((name) => name.endsWith(".css")),
    outdir: FRONTEND,
    allowOverwrite: true,
    plugins: [everyStyle],
    external: ["*.svg", "*.png", "*.woff2"],
    bundle: true,
    metafile: true,
    minify: true,
    target,
    write: false,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  return outputFiles
    .map(({ path, text }) => [relative(FRONTEND, path).replaceAll(sep, "/"), text])
    .filter(([name]) => !imported.some(({ path }) => path === name));
}

/** The catalog's key for each text that these calls translate. */
const textsIn = (calls) =>
  calls.flatMap(([, name, [first, second]]) => {
    if (name === "pgettext") return `${first}\x04${second}`;
    return ["_", "markup", "ngettext"].includes(name) ? first : [];
  });

/** The style sheets that these calls add to the page. */
const sheetsIn = (calls) =>
  calls.flatMap(([, name, [first]]) => (name === "addStylesheet" ? first : []));

const picturesIn = (sheet, text) =>
  Array.from(text.matchAll(/url\(([\w./-]+)\)/g), ([, url]) => posix.join(sheet, "..", url));

/**
 * For each page, the scripts that it needs at once, all that it may load, and the style sheets that
 * they add. For each script, its texts, and for each style sheet that has any, its pictures and fonts.
 */
function manifest(chunks, sheets) {
  function reachedFrom(page, importsOf) {
    const reached = new Set([page]);
    for (const name of reached) importsOf(chunks.get(name)).forEach((each) => reached.add(each));
    return [...reached];
  }
  const calls = {};
  for (const [name, { moduleIds }] of chunks) {
    calls[name] = moduleIds.filter(existsSync).flatMap(callsIn);
  }
  const foundIn = (names, find) => [...new Set(names.flatMap((name) => find(calls[name])))].sort();
  const pages = {};
  const texts = {};
  for (const name of chunks.keys()) {
    texts[name] = foundIn([name], textsIn);
    if (!name.endsWith(".page.js")) continue;
    const files = reachedFrom(name, (chunk) => [...chunk.imports, ...chunk.dynamicImports]);
    pages[name] = {
      preloads: reachedFrom(name, ({ imports }) => imports).slice(1),
      files,
      styles: foundIn(files, sheetsIn),
    };
  }
  const pictures = Object.fromEntries(
    sheets.map(([name, text]) => [name, picturesIn(name, text)]).filter(([, all]) => all.length),
  );
  return JSON.stringify({ pages, texts, pictures }, null, 1);
}

/** Only HTML templates still have indented lines, which cost a first visit 400 gzipped bytes. */
const unindented = (code) => code.replace(/\n +/g, " ");

const chunks = await scripts();
const sheets = await styles();
const wanted = new Map([
  ...sources
    .filter((name) => PLAIN_SCRIPT.test(name))
    .map((name) => [name, readFileSync(join(FRONTEND, name), "utf8")]),
  ...Array.from(chunks, ([name, { code }]) => [name, unindented(code)]),
  ...sheets,
  ["manifest.json", manifest(chunks, sheets)],
]);
const present = existsSync(BUNDLE) ? namesIn(BUNDLE) : [];
const stale = [...new Set([...present, ...wanted.keys()])].filter(
  (name) =>
    !present.includes(name) || readFileSync(join(BUNDLE, name), "utf8") !== wanted.get(name),
);

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    const path = join(BUNDLE, name);
    mkdirSync(dirname(path), { recursive: true });
    if (wanted.has(name)) writeFileSync(path, wanted.get(name));
    else rmSync(path);
  }
} else if (stale.length) {
  console.error(`The bundle's ${stale[0]} is out of date: run \`python run.py generate\`.`);
  process.exitCode = 1;
}
