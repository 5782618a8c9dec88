/**
 * python.js and its worker, in as much of a browser as they need. Pyodide takes this for a worker.
 *
 * node --experimental-vm-modules under-node.js FOLDER LOCALE. FOLDER has the runtime's files. Each
 * line in is `[name, request]`, and each line out is `{answer}`, `{status, error}` or `{failure}`.
 * Beside the page's requests there is "python", with a program whose last expression is JSON.
 */

import { resolveObjectURL } from "node:buffer";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const [folder, locale] = process.argv.slice(2);
const FEATURE = new URL("../../../frontend/features/offline/", import.meta.url);
const builtInFetch = fetch;
let pyodide;

/** Node imports a module only from a file that is named as one. */
async function importModule(url) {
  const path = join(folder, `${process.pid}-${url.split(/[:/]/).at(-1)}.mjs`);
  writeFileSync(path, await (resolveObjectURL(url) ?? (await fetch(url))).text());
  return import(pathToFileURL(path).href);
}

/** It runs on this thread, and has this scope for its own. */
class Worker extends EventTarget {
  constructor(url) {
    super();
    globalThis.addEventListener = (_type, listener) => (this.listener = listener);
    globalThis.postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
    runInThisContext(readFileSync(new URL(url), "utf8"), { importModuleDynamically: importModule });
    const { startPyodide } = globalThis;
    globalThis.startPyodide = async (...given) => (pyodide = await startPyodide(...given));
  }

  postMessage(data) {
    this.listener({ data });
  }

  terminate() {}
}

for (const [name, value] of Object.entries({
  Worker,
  WorkerGlobalScope: Object,
  self: globalThis,
  location: FEATURE,
  document: { documentElement: { lang: locale.split("-")[0] } },
  navigator: { languages: [locale], userAgent: "" },
  process: undefined,
  fetch: async (url) =>
    `${url}`.startsWith("file:")
      ? new Response(readFileSync(fileURLToPath(url)))
      : builtInFetch(url),
})) {
  Object.defineProperty(globalThis, name, { value });
}

const { startPython } = await import(new URL("python.js", FEATURE).href);
const urls = readdirSync(folder).map((name) => [name, pathToFileURL(join(folder, name)).href]);
const started = startPython({
  worker: new URL("python.worker.js", FEATURE).href,
  runtime: Object.fromEntries(urls),
});
started.catch(() => {}); // each request reports it

async function answer(name, request) {
  const ask = await started;
  return name === "python" ? JSON.parse(pyodide.runPython(request)) : ask(name, request);
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(...JSON.parse(line)).then(
    (content) => ({ answer: content }),
    ({ status, code, message }) =>
      status ? { status, error: { code, message } } : { failure: message },
  );
  console.log(JSON.stringify(reply));
}
process.exit();
