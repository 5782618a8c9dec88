"""Compiling modules with Pyodide's own Python, under Node, so that no browser has to."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ginrummy.engine.errors import GinError
from ginrummy.features.offline.runtime.archives import Files, unzipped, zipped

COMPILER = "compiler"  # Pyodide as npm gave it, within the runtime's folder


def keep_compiler(pyodide: Files, folder: Path) -> None:
    # Under Node, Pyodide imports a package for sockets as it starts, but compiling needs none.
    for name, content in (pyodide | {"node_modules/ws/index.js": b""}).items():
        path = folder / COMPILER / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def compiled(sources: Files, folder: Path) -> Files:
    """The bytecode of each source, by the source's path."""
    with TemporaryDirectory() as scratch:
        given, made = Path(scratch, "sources.zip"), Path(scratch, "bytecode.zip")
        given.write_bytes(zipped(sources))
        script = Path(__file__).with_name("compile.mjs")
        done = subprocess.run(
            [shutil.which("node") or "node", script, folder / COMPILER, given, made],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            said = next((line for line in done.stderr.splitlines() if "Error" in line), "nothing")
            raise GinError(
                f"Pyodide needs Node.js 20 or later, and this one couldn't run it: {said:.200}"
            )
        return unzipped(made.read_bytes())
