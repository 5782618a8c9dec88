/** node compile.mjs PYODIDE SOURCES.zip BYTECODE.zip. bytecode.py runs this. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [indexURL, sources, bytecode] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// Without the columns for tracebacks, bytecode compresses to a quarter less.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL, env });

python.FS.writeFile("sources.zip", readFileSync(sources));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        # The rest of the header describes a source, and none goes with this.
        bytecode.writestr(name, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync(bytecode, python.FS.readFile("bytecode.zip"));
