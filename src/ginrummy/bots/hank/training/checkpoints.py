"""Saving a brain, and how far its course has got, so that a stopped course can go on."""

from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from ginrummy.bots.hank.model.model import Brain
from ginrummy.engine.errors import GinError


class Course(NamedTuple):
    seed: int
    hands: int
    done: int = 0


def save(path: Path, brain: Brain, course: Course) -> None:
    """All or nothing: the file is never left half written."""
    unfinished = path.with_name(path.name + ".part")
    arrays: dict[str, Any] = brain.arrays() | {"course": np.array(course, np.int64)}
    try:
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)
    except OSError as error:
        raise GinError(f"Can't write {path}: {error.strerror}.") from None


def load(path: Path) -> tuple[Brain, Course]:
    try:
        with np.load(path) as arrays:
            return Brain.from_arrays(arrays), Course(*arrays["course"].tolist())
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile):
        raise GinError(f"{path} does not hold weights from `ginrummy train`.") from None
    except OSError as error:
        raise GinError(f"Can't read {path}: {error.strerror}.") from None
