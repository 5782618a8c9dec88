"""The features, a folder each. web/feature.py says what one can add to the site.

A feature's `__init__.py` imports nothing, so that a backup can load its tables, and Hank's workers
its jobs, without loading the web server.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from ginrummy.web.feature import Feature, Features

# Routes are matched, and hooks are asked, in this order.
NAMES = [
    "guide",
    "stats",
    "accounts",
    "owner",
    "lobby",
    "coaching",
    "daily",
    "challenges",
    "blocks",
    "tournaments",
    "leagues",  # after tournaments, whose LeagueHooks it replaces
    "onlookers",
    "push",
    "pad",
    "offline",
]


def installed() -> "Features":
    return {name: _feature(name) for name in NAMES}


def with_hooks(engine: "Engine") -> "Engine":
    """Of every folder, listed or not, so that a feature which is put back finds its data whole."""
    from ginrummy.store.hooks import attached

    folders = sorted(path.parent.name for path in Path(__file__).parent.glob("*/feature.py"))
    return attached(engine, [_feature(name).hooks for name in folders])


def _feature(name: str) -> "Feature":
    feature: Feature = import_module(f"{__name__}.{name}.feature").FEATURE
    return feature
