"""What the core asks of features inside its own transactions, without knowing which there are."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, Engine, Table, false

from ginrummy.i18n import Message
from ginrummy.table import state
from ginrummy.table.meta import TableMeta

Condition: TypeAlias = ColumnElement[bool]
PlayerId: TypeAlias = str | ColumnElement[str]
Metas: TypeAlias = dict[str, TableMeta]  # by the table's id


def nothing(*_arguments: object) -> None:
    """For a hook that has nothing to do."""


class Belongings(NamedTuple):
    """How many of each thing a guest would bring to an account, and how many would stay behind."""

    brought: Mapping[str, int] = {}
    left: Mapping[str, int] = {}


class Alert(NamedTuple):
    """Something to tell a player that is about no table."""

    key: str  # a device shows it until that key is dismissed there
    title: Message
    text: Message
    at: float | None = None  # when it happened, by the wall clock
    link: tuple[str, Message] | None = None  # a path, and its label


@dataclass(frozen=True, kw_only=True)
class PlayerHooks:
    """Every table that holds a player's id must be in one of these. test_pattern.py holds that."""

    tables: Sequence[Table]
    # A guest signs in as another player, the owner. Each takes the guest's id, then the owner's.
    # The counts are shown before any password is given, so they must tell no secret of the owner's.
    # The browser words them, by its hook `brought`.
    count: Callable[[Connection, str, str], Belongings] = lambda *_: Belongings()
    transfer: Callable[[Connection, str, str], None]
    rename: Callable[[Connection, str], None] = nothing
    # Just before the player's row goes, and with it every row that is `owned_by` the player.
    delete: Callable[[Connection, str], None] = nothing
    # Conditions on `players`, such as `sweep.has_any(table)`.
    # A guest who meets neither is deleted after a week away.
    keeps_guest_for_good: Condition = field(default_factory=false)
    keeps_guest_for_a_year: Condition = field(default_factory=false)


@dataclass(frozen=True, kw_only=True)
class Hooks:
    player: PlayerHooks | None = None
    # Tables are being read into memory. It returns those whose meta it adds to.
    describe_tables: Callable[[Connection, Metas], Metas] = lambda *_: {}
    # A table is finished or called off, at that time of the wall clock. It runs exactly once.
    finish_table: Callable[[Connection, str, state.Table, float], None] = nothing
    # The second seat of a table is free again, since a stranger went before the first deal.
    vacate_table: Callable[[Connection, str], None] = nothing
    # Whether the first player wants nothing to do with the second. See avoidance.py.
    avoids: Callable[[PlayerId, PlayerId], Condition] = lambda *_: false()
    # What these players' pages are to show, each with its player's id. `GamesChanged` asks again.
    alerts: Callable[[Connection, list[str]], Iterable[tuple[str, Alert]]] = lambda *_: ()
    # What a device is told whose session has ended, by the hash of its token.
    why_signed_out: Callable[[Connection, str], Alert | None] = lambda *_: None
    # Tables with a `table_id` and a `process_id`: that process is sent that table's events.
    followers: Sequence[Table] = ()
    # For each of its tables, the rows that the hourly sweep may delete at a site time.
    lapsed: Mapping[Table, Callable[[float], Condition]] = field(default_factory=dict)


def attached(engine: Engine, hooks: Sequence[Hooks]) -> Engine:
    """Its connections carry the hooks, so that no query needs to be handed them."""
    return engine.execution_options(hooks=hooks)


def of(connection: Connection) -> Sequence[Hooks]:
    hooks: Sequence[Hooks] = connection.get_execution_options()["hooks"]
    return hooks


def for_players(connection: Connection) -> list[PlayerHooks]:
    return [each.player for each in of(connection) if each.player]
