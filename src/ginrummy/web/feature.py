"""All that a feature can add to the site. Each has a `FEATURE` in its own feature.py."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from fastapi import APIRouter, Request
from sqlalchemy import Engine

from ginrummy.i18n import Message
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, nothing
from ginrummy.web.address import Address

T = TypeVar("T", bound=Mapping[str, Any])
# Its return annotation is a TypedDict, which OpenAPI shows as part of the answer.
MoreKeys: TypeAlias = Callable[[Site, Any], Awaitable[Mapping[str, object]]]


class MapEntry(NamedTuple):
    """An entry of the map that the Play button opens. It has either a `page` or an `action`."""

    group: Literal["play", "learn", "club", "me"]
    order: int  # within its group, the lowest first
    label: Message
    about: Message  # a few words below it, where there is room
    page: str = ""  # an address. The static copy offers it if it has that page.
    # Done at the table, by the `mapActions` hook. The other pages link to /?open=ACTION.
    action: str = ""
    is_main: bool = False  # a large button
    needs_site: bool = True  # if so, its action is left out of the static copy
    needs: str | None = None  # another feature
    shown_if: str = ""  # "is_guest", or a key of /api/site that must be true


class StaticPage(NamedTuple):
    """One that needs no player, so a static copy of the site can have it too."""

    path: str
    template: str  # as in `Feature.pages`. It is given `rules`, the site's default.
    context: Mapping[str, object]
    needs_site: bool = False  # it is left out of a copy that has no site behind it
    has_script: bool = False  # which may draw any card, and ask the device's engine


@dataclass(frozen=True, kw_only=True)
class Feature:
    router: APIRouter
    # Each path's template, in the feature's templates/ folder and without ".html".
    pages: Mapping[str, str] = field(default_factory=dict)
    map_entries: Sequence[MapEntry] = ()
    static_pages: Sequence[StaticPage] = ()
    # Whether its scripts work with no server, and so belong in the static copy.
    is_in_static_copy: bool = False
    # What it does inside the core's transactions, as when a game ends or a player is deleted.
    hooks: Hooks = field(default_factory=Hooks)
    # Called as the site starts, to add listeners, periodic tasks and whatever it keeps in memory.
    install: Callable[[Site], None] = nothing
    # Called once the site answers, to print what its host should know.
    tell_host: Callable[[Engine, Address], None] = nothing
    # By the path of another's GET route that calls `with_more_keys`. It is given the caller.
    # A page's route adds them to what its template is given.
    more_keys: Mapping[str, MoreKeys] = field(default_factory=dict)
    # In bytes, by the path of each of its routes that takes more than the usual.
    largest_bodies: Mapping[str, int] = field(default_factory=dict)
    # The types that its own sockets send, by their names in OpenAPI.
    socket_messages: Mapping[str, object] = field(default_factory=dict)


Features: TypeAlias = Mapping[str, Feature]  # by name


async def with_more_keys(request: Request, path: str, caller: Caller | None, answer: T) -> T:
    whole = dict(answer)
    for feature in request.state.features.values():
        if more := feature.more_keys.get(path):
            whole |= await more(request.state.site, caller)
    return cast(T, whole)
