"""The `--database` option, and opening what it names."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.engine.errors import GinError

if TYPE_CHECKING:
    from sqlalchemy import Engine

Database = Annotated[
    str | None,
    typer.Option(
        envvar="GINRUMMY_DATABASE",
        help="A SQLite file, or postgresql://…",
        show_default="in your data folder",
    ),
]


@contextmanager
def opened(database: str | None, own: bool = False) -> Iterator["Engine"]:
    """To `own` it is to make it if need be, and to keep other servers off a SQLite file."""
    from ginrummy.service.errors import Refusal
    from ginrummy.store.connect import connect, described, exclusive_use, locate
    from ginrummy.store.errors import Unavailable, Unusable

    try:
        url = locate(database)
        engine = connect(url, create=own)
        with ExitStack() as stack:
            if own:
                stack.enter_context(exclusive_use(url))
            stack.callback(engine.dispose)
            yield engine
    except Unavailable as error:
        raise GinError(f"Can't use {described(url)}: {error}.") from None
    except (Unusable, Refusal) as error:
        raise GinError(str(error)) from None
