"""Our own part of the runtime, from the package as it is installed now.

A module goes as bytecode if this very source was compiled when the runtime was fetched, and
otherwise as source. So an upgrade needs no Node, and never serves old code.
"""

from hashlib import sha256
from pathlib import Path

import ginrummy
from ginrummy.bots.edition import WEIGHTS
from ginrummy.features.offline.runtime import bytecode
from ginrummy.features.offline.runtime.archives import Files, gzipped, unzipped, zipped
from ginrummy.i18n.compiled import compiled as compiled_catalogs

PACKAGE = Path(ginrummy.__file__).parent

_MODULES = (
    *("text.py", "refusals.py", "engine/*.py", "table/*.py", "solo/*.py"),
    *(f"i18n/{name}.py" for name in ("__init__", "compiled", "message")),
    *("bots/*.py", "bots/hank/model/*.py", "bots/analysis/reasons/*.py"),
    *(f"bots/hank/{name}.py" for name in ("__init__", "evaluation", "player", "search")),
    *(f"bots/analysis/{name}.py" for name in ("__init__", "answers", "costs", "decisions")),
    *(f"bots/analysis/{name}.py" for name in ("attribution", "facts", "grades", "hints")),
    *(f"bots/analysis/{name}.py" for name in ("themes", "what_if")),
)
_SUBSTITUTES = {
    "ginrummy/__init__.py": b"",  # ours imports the whole library
    "typing_extensions.py": b"from typing import *",  # Pyodide's Python is new enough
}
_BYTECODE = "own-bytecode.zip"  # within the runtime's folder


def sources() -> Files:
    paths = [path for pattern in _MODULES for path in PACKAGE.glob(pattern)]
    return _SUBSTITUTES | {_name(path): path.read_bytes() for path in paths}


def _name(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()


def _key(name: str, source: bytes) -> str:
    return f"{name}.{sha256(source).hexdigest()}"


def _bytecode_in(folder: Path) -> Files:
    path = folder / _BYTECODE
    return unzipped(path.read_bytes()) if path.exists() else {}


def uncompiled(folder: Path) -> bool:
    stored = _bytecode_in(folder)
    return any(_key(name, source) not in stored for name, source in sources().items())


def compile_into(folder: Path) -> None:
    if uncompiled(folder):
        modules, partial = sources(), (folder / _BYTECODE).with_suffix(".partial")
        made = bytecode.compiled(modules, folder)
        partial.write_bytes(zipped({_key(name, modules[name]): made[name] for name in made}))
        partial.replace(folder / _BYTECODE)


def files(folder: Path) -> Files:
    """The weights go apart, since they change far less often than the code."""
    modules, stored = sources(), _bytecode_in(folder)
    packed: Files = {}
    for name, source in modules.items():
        code = stored.get(_key(name, source))
        packed |= {f"{name}c": code} if code else {name: source}
    catalogs = compiled_catalogs({name.removeprefix("ginrummy/") for name in modules})
    packed |= {f"locales/{name}": content for name, content in catalogs.items()}
    weights = {_name(WEIGHTS): WEIGHTS.read_bytes()}
    return {"ginrummy.bin": gzipped(zipped(packed)), "weights.bin": gzipped(zipped(weights))}
