"""Loading games from their records, and views from their JSON."""

from collections.abc import Iterator, Mapping
from os import PathLike, fsdecode
from typing import BinaryIO

from ginrummy.bots.arena.protocol import checked
from ginrummy.engine.cards import NAMES, each
from ginrummy.engine.errors import BadRecord, GinError, quoted
from ginrummy.engine.record import parse_record
from ginrummy.engine.text import parse_json
from ginrummy.engine.view import parse_view
from ginrummy.table.log import READY
from ginrummy.values.game import Game, game_from
from ginrummy.values.view import View

LONGEST_PATH = 300  # of what an error repeats
_BEFORE_JSON = "\ufeff \t\r\n"  # read_text() keeps a byte-order mark


class NoSuchFile(GinError, FileNotFoundError):
    pass


def load_game(source: str | PathLike[str] | Mapping[str, object]) -> Game:
    """The game at the end of a record, given as a file's path or as JSON, parsed or not."""
    if isinstance(source, str) and source.lstrip(_BEFORE_JSON).startswith("{"):
        source = parse_json(source.lstrip(_BEFORE_JSON))
    if isinstance(source, Mapping):
        try:
            return game_from(parse_record(dict(source)))
        except BadRecord as error:
            raise GinError(error.located("The record")) from None
    games = load_games(source)
    game = next(games)
    if next(games, None):
        raise GinError(f"{source} holds several games. Read them with load_games.")
    return game


def load_games(path: str | PathLike[str]) -> Iterator[Game]:
    """Each game in a record's file, or in a zip of records such as the site gives.

    A bad one raises GinError, which names it.
    """
    if not isinstance(path, str | bytes | PathLike):
        raise GinError(f"A record is a file's path, or its JSON; not {quoted(path)}.")
    return _games_in(fsdecode(path))


def load_view(json: str | bytes | Mapping[str, object]) -> View:
    """A view as the site or the arena sends it, parsed or not.

    If it has moves to choose from, it is checked to be one that some deal leads to.
    """
    data = json.lstrip(_BEFORE_JSON).encode(errors="replace") if isinstance(json, str) else json
    if isinstance(data, bytes):
        data = parse_json(data)
    if not isinstance(data, Mapping):
        raise GinError(f"A view is a JSON object, not {quoted(data)}.")
    # Between hands the site lists `ready`, which is the table's move and not the game's.
    view = parse_view({**data, "legal": []} if data.get("legal") == [READY] else data)
    if view.legal or view.turn == view.seat:
        drawn = (card for card in each(view.cards) if NAMES[card] == data.get("drawn"))
        view = checked(view)._replace(drawn=next(drawn, None))
    return View(view)


def _games_in(path: str) -> Iterator[Game]:
    from ginrummy.library.record_files import records_in

    with _opened(path) as file:
        for member, record in records_in(file):
            if isinstance(record, BadRecord):
                raise GinError(record.located(f"{path}/{member}" if member else path))
            yield game_from(record)


def _opened(path: str) -> BinaryIO:
    try:
        return open(path, "rb")  # noqa: PTH123 (pathlib would slow `import ginrummy` down)
    except FileNotFoundError:
        raise NoSuchFile(f"There is no file {path[:LONGEST_PATH]!r}.") from None
    except OSError as error:
        raise GinError(f"Can't read {path[:LONGEST_PATH]!r}: {error.strerror}.") from None
    except ValueError:
        raise GinError(f"No file can be named {quoted(path)}.") from None
