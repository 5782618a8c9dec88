"""The pinned releases: each is a folder here, named after its version."""

import gzip
import json
from pathlib import Path

import pytest

RELEASES = sorted(path for path in Path(__file__).parent.glob("[0-9]*") if path.is_dir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)

# Values that drift while a test runs, and by how much they may.
_COUNTDOWNS = ("left", "reserve", "seconds_left", "claim_in", "their_claim_in")
_DRIFT = dict.fromkeys(_COUNTDOWNS, 50) | {"deviation": 1}


def read_text(path):
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode()


def write_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def read_json(path):
    return json.loads(read_text(path))


def write_json(path, value):
    write_text(path, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def differences(pinned, given, shift=0):
    """Each key or value of `pinned` that `given` has lost. It may have gained keys.

    `shift` is how many seconds later each "at" should now be.
    """

    def compare(old, new, path, key):
        if isinstance(old, dict) and isinstance(new, dict):
            for name in old:
                if name in new:
                    yield from compare(old[name], new[name], f"{path} > {name}", name)
                else:
                    yield f"{path} > {name} is gone"
        elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from compare(*pair, f"{path} > {index}", key)
        elif not is_same(old, new, key):
            yield f"{path} was {old!r}, and is {new!r}"

    def is_same(old, new, key):
        if key == "stopped":  # after any start, the clocks wait a while for their players
            return type(new) is bool
        if not {type(old), type(new)} <= {int, float}:
            return type(old) is type(new) and old == new
        if key == "at":
            return abs(old + shift - new) < 0.001
        return abs(old - new) <= _DRIFT.get(key, 0)

    return list(compare(pinned, given, "", None))
