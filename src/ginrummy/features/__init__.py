"""The features, a folder each. web/feature.py says what one can add to the site.

A feature's `__init__.py` imports nothing, so that a backup can load its tables, and Hank's workers
its jobs, without loading the web server.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from ginrummy.web.feature import Features

# Links are shown, routes are matched and hooks are called in this order.
NAMES = [
    "guide",
    "stats",
    "accounts",
    "lobby",
    "coaching",
    "daily",
    "challenges",
    "blocks",
    "tournaments",
    "onlookers",
    "push",
]


def installed() -> "Features":
    return {name: import_module(f"{__name__}.{name}.feature").FEATURE for name in NAMES}


def with_hooks(engine: "Engine") -> "Engine":
    """For changing players or tables where no site is running, as a command does."""
    from ginrummy.store.hooks import attached

    return attached(engine, [feature.hooks for feature in installed().values()])
