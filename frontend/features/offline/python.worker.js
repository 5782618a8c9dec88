/**
 * Runs our Python under Pyodide. python.js starts it, and gets one reply to each message, in order.
 * The files that it loads are made in src/ginrummy/features/offline/runtime/.
 */

const PACKAGES = "/lib/python3.14/site-packages";
// Hank takes a while to load, so the page's first few requests go before him.
const LOAD_HANK_WHEN_IDLE_MS = 100;

/** @type {(name: string, request: string) => string} */
let answer;
/** @type {() => void} */
let loadHank = () => {};
let idle = 0;

addEventListener("message", async ({ data }) => {
  clearTimeout(idle);
  try {
    postMessage({ json: data.start ? await start(data.start) : answer(data.name, data.request) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
  idle = setTimeout(loadHank, LOAD_HANK_WHEN_IDLE_MS);
});

/** @param {{ runtime: Record<string, string>, language: string, locale: string }} start */
async function start({ runtime, language, locale }) {
  const [python, ...archives] = await Promise.all([
    startPyodide(runtime),
    ...["ginrummy.bin", "weights.bin", "numpy.bin"].map(async (name) =>
      (await gunzipped(runtime[name])).arrayBuffer(),
    ),
  ]);
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  const { translator } = python.pyimport("ginrummy.i18n.compiled");
  const translate = translator(`${PACKAGES}/locales`, language, locale);
  const device = python.pyimport("ginrummy.solo.device");
  answer = (name, request) => device.answer(name, request, translate);
  loadHank = () => python.runPython("import ginrummy.bots.hank");
}

/** @param {Record<string, string>} runtime */
async function startPyodide(runtime) {
  const [{ loadPyodide }, emscripten, wasm, stdLibURL] = await Promise.all([
    import(runtime["pyodide.js"]),
    objectUrl(gunzipped(runtime["emscripten.bin"], "text/javascript")).then((url) => import(url)),
    WebAssembly.compileStreaming(gunzipped(runtime["python.bin"], "application/wasm")),
    objectUrl(gunzipped(runtime["stdlib.bin"])),
  ]);
  return new Promise((resolve, reject) => {
    // Pyodide can't be handed its WebAssembly, and would wait for ever if that failed to start.
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const started = WebAssembly.instantiate(wasm, imports);
      started.catch(reject);
      return started.then((instance) => ({ instance, module: wasm }));
    };
    loadPyodide({
      indexURL: "data:,",
      createPyodideModule: emscripten.default,
      stdLibURL,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      env: { PYTHONOPTIMIZE: "2", PYTHONDONTWRITEBYTECODE: "1" },
    }).then(resolve, reject);
  });
}

/** @param {string} url */
async function gunzipped(url, type = "application/octet-stream") {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  // eslint-disable-next-line floor/no-newer-api -- `canRunPython` asks for it
  const body = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {Promise<Response>} response */
const objectUrl = async (response) => URL.createObjectURL(await (await response).blob());
