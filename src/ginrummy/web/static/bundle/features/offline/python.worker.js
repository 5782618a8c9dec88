/**
 * Runs our Python under Pyodide. python.js starts it, and gets one reply to each message, in order.
 * The files that it loads are made in src/ginrummy/features/offline/runtime/.
 */

// Hank and NumPy take a while to load, so a deal that the page asks for at once goes before them.
const LOAD_HANK_WHEN_IDLE_MS = 100;

const PROGRAM = `
import io, lzma, site, zipfile

[packages] = site.getsitepackages()

def unzip(archive):
    zipfile.ZipFile(io.BytesIO(archive)).extractall(packages)

unzip(code.to_bytes())
unzip(weights.to_bytes())

from ginrummy.i18n.compiled import translator
from ginrummy.solo import device

translate = translator(f"{packages}/locales", language, locale)

def load_hank():
    global numpy
    if numpy:
        unzip(lzma.decompress(numpy.to_bytes()))
        import ginrummy.bots.hank
        numpy = None

def answer(name, request):
    if name in device.NEED_NUMPY:
        load_hank()
    return device.answer(name, request, translate)
`;

/** @type {{ answer: (name: string, request: string) => string, loadHank: () => void }} */
let program;
let idle = 0;
let preloadsHank = false;

addEventListener("message", async ({ data }) => {
  clearTimeout(idle);
  try {
    preloadsHank ||= data.preloadsHank;
    if (data.start) program = await start(data.start);
    postMessage({ json: data.start ? "" : program.answer(data.name, data.request) });
    if (preloadsHank) idle = setTimeout(program.loadHank, LOAD_HANK_WHEN_IDLE_MS);
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});

/** @param {{ runtime: Record<string, string>, language: string, locale: string }} start */
async function start({ runtime, language, locale }) {
  const [python, code, weights, numpy] = await Promise.all([
    startPyodide(runtime),
    gunzipped(runtime["ginrummy.bin"]),
    gunzipped(runtime["weights.bin"]),
    fetched(runtime["numpy.bin"]).then((response) => response.arrayBuffer()),
  ]);
  const { globals } = python;
  for (const given of Object.entries({ code, weights, numpy, language, locale }))
    globals.set(...given);
  python.runPython(PROGRAM);
  return { answer: globals.get("answer"), loadHank: globals.get("load_hank") };
}

/** @param {Record<string, string>} runtime */
async function startPyodide(runtime) {
  const [{ loadPyodide }, emscripten, wasm, stdLibURL] = await Promise.all([
    import(runtime["pyodide.js"]),
    gunzipped(runtime["emscripten.bin"]).then((code) => import(objectUrl(code, "text/javascript"))),
    gunzipped(runtime["python.bin"]).then((code) => WebAssembly.compile(code)),
    gunzipped(runtime["stdlib.bin"]).then((archive) => objectUrl(archive, "application/zip")),
  ]);
  return new Promise((resolve, reject) => {
    // Pyodide can't be handed its WebAssembly, and would wait for ever if that failed to start.
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const started = WebAssembly.instantiate(wasm, imports);
      started.catch(reject);
      return started.then((instance) => ({ instance, module: wasm }));
    };
    loadPyodide({
      indexURL: "data:,", // so that its own request for that goes nowhere
      createPyodideModule: emscripten.default,
      stdLibURL,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      env: { PYTHONOPTIMIZE: "2", PYTHONDONTWRITEBYTECODE: "1" },
    }).then(resolve, reject);
  });
}

/** @param {string} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

/** @param {string} url */
async function gunzipped(url) {
  // eslint-disable-next-line floor/no-newer-api -- `canRunPython` asks for it
  const body = (await fetched(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body).arrayBuffer();
}

/** @type {(bytes: ArrayBuffer, type: string) => string} */
const objectUrl = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));
