"""Making Pyodide and NumPy small and quick to start.

Big files are compressed here, and named .bin, since a plain web host may neither compress them nor
know their types.
"""

import tarfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path

from ginrummy.features.offline.runtime import bytecode
from ginrummy.features.offline.runtime.archives import Files, gzipped, unzipped, xzipped, zipped

SERVED = "served"  # within the runtime's folder

_PYODIDE = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
# Large modules that Pyodide or NumPy imports as it starts, and that nothing of ours then uses.
_SUBSTITUTES = {
    "asyncio/__init__.py": b"get_event_loop = None",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
    "numpy/linalg/__init__.py": b"eigvals = inv = lstsq = matrix_power = None",
}
_NUMPY_LICENCES = "*/licenses/LICENSE.txt", "*/licenses/numpy/_core/*"


def prepare(tarball: bytes, wheel: bytes, folder: Path) -> None:
    pyodide, numpy = _pyodide_in(tarball), unzipped(wheel)
    bytecode.keep_compiler(pyodide, folder)
    modules = _compiled(_trimmed(unzipped(pyodide["python_stdlib.zip"]) | numpy), folder)
    of_numpy = _matching(modules, ["numpy/*"])
    served = {
        "pyodide.js": pyodide["pyodide.mjs"],
        "emscripten.bin": gzipped(pyodide["pyodide.asm.mjs"]),
        "python.bin": gzipped(pyodide["pyodide.asm.wasm"]),
        "stdlib.bin": gzipped(zipped(_without(modules, of_numpy))),
        "numpy.bin": xzipped(zipped(of_numpy)),
        "licences.txt": b"".join(
            f"\n\n======== {name} ========\n\n".encode() + text
            for name, text in _matching(numpy, _NUMPY_LICENCES).items()
        ),
    }
    (folder / SERVED).mkdir()
    for name, content in served.items():
        (folder / SERVED / name).write_bytes(content)


def _pyodide_in(tarball: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(tarball)) as opened:
        found = {name: opened.extractfile(f"package/{name}") for name in _PYODIDE}
        return {name: file.read() for name, file in found.items() if file}


def _trimmed(files: Files) -> Files:
    lines = Path(__file__).with_name("modules.txt").read_text("utf-8").splitlines()
    words = [word for line in lines for word in line.partition("#")[0].split()]
    left_out = _matching(files, [word[1:] for word in words if word.startswith("!")])
    return _without(_matching(files, words), left_out) | _SUBSTITUTES


def _compiled(files: Files, folder: Path) -> Files:
    sources = _matching(files, ["*.py"])
    made = bytecode.compiled(sources, folder)
    return _without(files, sources) | {f"{name}c": code for name, code in made.items()}


def _matching(files: Files, patterns: Sequence[str]) -> Files:
    return {name: files[name] for name in files if any(fnmatchcase(name, p) for p in patterns)}


def _without(files: Files, others: Files) -> Files:
    return {name: files[name] for name in files if name not in others}
