"""Getting Pyodide with npm and NumPy with pip, from whichever registries those are set to use."""

import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ginrummy.engine.errors import GinError

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
NUMPY = "2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
_FOR_PYODIDE = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"


def download() -> tuple[bytes, bytes]:
    """Pyodide's tarball and NumPy's wheel."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise GinError("This needs Node.js 20 or later, with npm. Install it, and run this again.")
    if not find_spec("pip"):
        raise GinError(
            f"This needs pip, and this Python has none. Run `{sys.executable} -m ensurepip`, "
            "and then this again."
        )
    pack = [npm, "pack", f"pyodide@{PYODIDE}", "--fetch-retries=0", "--loglevel=error"]
    pip = [sys.executable, "-m", "pip", "download", f"numpy=={NUMPY}", *_FOR_PYODIDE]
    pip += ["--only-binary=:all:", "--no-deps", "--retries=1", "--disable-pip-version-check"]
    return _got("Pyodide", "npm", pack, PYODIDE_SHA256), _got("NumPy", "pip", pip, NUMPY_SHA256)


def _got(name: str, client: str, command: list[str], expected: str) -> bytes:
    """The file that the command leaves in its working folder."""
    with TemporaryDirectory() as folder:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
        if done.returncode:
            said = done.stderr.strip().partition("\n")[0]
            raise GinError(
                f"{client} couldn't fetch {name}. Check the network and {client}'s registry, and "
                f"run this again. It said: {said}"
            )
        content = b"".join(path.read_bytes() for path in Path(folder).iterdir())
    if (found := sha256(content).hexdigest()) != expected:
        raise GinError(
            f"The {name} that {client} fetched is not the one that ginrummy was tested with: its "
            f"SHA-256 is {found}, not {expected}. Check {client}'s registry, and clear its cache."
        )
    return content
