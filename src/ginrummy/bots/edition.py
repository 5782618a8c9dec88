"""Which Hank this is. A deal names him before he has to think, so this imports no NumPy."""

from functools import cache
from hashlib import sha256
from pathlib import Path

# Raise this with any change of code that could change a move. `version` also hashes the weights.
EDITION = 1
WEIGHTS = Path(__file__).parent / "hank/model/weights.npz"


@cache
def version() -> str:
    return f"{EDITION}.{sha256(WEIGHTS.read_bytes()).hexdigest()[:8]}"
