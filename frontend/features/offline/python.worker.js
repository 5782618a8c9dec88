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

addEventListener("message", async ({ data }) => {
  clearTimeout(idle);
  try {
    if (data.start) program = await start(data.start);
    postMessage({ json: data.start ? "" : program.answer(data.name, data.request) });
    idle = setTimeout(program.loadHank, LOAD_HANK_WHEN_IDLE_MS);
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});

/** @param {{ runtime: Record<string, string>, language: string, locale: string }} start */
async function start({ runtime, language, locale }) {
  const [python, code, weights, numpy] = await Promise.all([
    startPyodide(runtime),
    bytesOf(gunzipped(runtime["ginrummy.bin"])),
    bytesOf(gunzipped(runtime["weights.bin"])),
    bytesOf(fetched(runtime["numpy.bin"])),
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
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

/** @param {string} url */
async function gunzipped(url, type = "application/octet-stream") {
  // eslint-disable-next-line floor/no-newer-api -- `canRunPython` asks for it
  const body = (await fetched(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {Promise<Response>} response */
const bytesOf = async (response) => (await response).arrayBuffer();

/** @param {Promise<Response>} response */
const objectUrl = async (response) => URL.createObjectURL(await (await response).blob());
