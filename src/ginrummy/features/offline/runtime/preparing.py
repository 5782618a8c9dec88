"""Making Pyodide and NumPy small and quick to start.

Big files are compressed here, and named .bin, since a plain web host may neither compress them nor
know their types.
"""

import tarfile
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path

from ginrummy.features.offline.runtime import bytecode
from ginrummy.features.offline.runtime.archives import Files, gzipped, unzipped, zipped

SERVED = "served"  # within the runtime's folder

_NEEDED = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]


def prepare(tarball: bytes, wheel: bytes, folder: Path) -> None:
    pyodide, numpy = _pyodide_in(tarball), unzipped(wheel)
    bytecode.keep_compiler(pyodide, folder)
    standard_library = _listed(unzipped(pyodide["python_stdlib.zip"]))
    served = {
        "pyodide.js": pyodide["pyodide.mjs"],
        "emscripten.bin": gzipped(pyodide["pyodide.asm.mjs"]),
        "python.bin": gzipped(pyodide["pyodide.asm.wasm"]),
        "stdlib.bin": gzipped(zipped(_compiled(standard_library, folder))),
        "numpy.bin": gzipped(zipped(_compiled(_listed(numpy), folder))),
        "licences.txt": _licences_of(numpy),
    }
    (folder / SERVED).mkdir()
    for name, content in served.items():
        (folder / SERVED / name).write_bytes(content)


def _pyodide_in(tarball: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(tarball)) as opened:
        found = {name: opened.extractfile(f"package/{name}") for name in _NEEDED}
        return {name: file.read() for name, file in found.items() if file}


def _listed(files: Files) -> Files:
    lines = Path(__file__).with_name("modules.txt").read_text("utf-8").splitlines()
    patterns = [word for line in lines for word in line.partition("#")[0].split()]
    kept = [pattern for pattern in patterns if not pattern.startswith("!")]
    left_out = [pattern[1:] for pattern in patterns if pattern.startswith("!")]

    def matches(name: str, patterns: list[str]) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    return {
        name: content
        for name, content in files.items()
        if matches(name, kept) and not matches(name, left_out)
    }


def _compiled(files: Files, folder: Path) -> Files:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    others = {name: content for name, content in files.items() if name not in sources}
    return others | {f"{name}c": code for name, code in bytecode.compiled(sources, folder).items()}


def _licences_of(numpy: Files) -> bytes:
    """Those of its parts that are left out are not needed."""
    return b"".join(
        f"\n\n======== {name} ========\n\n".encode() + content
        for name, content in sorted(numpy.items())
        if fnmatchcase(name, "*/licenses/LICENSE.txt")
        or "/licenses/numpy/_core/" in name
        or "/licenses/numpy/linalg/" in name
    )
