"""The answers that routes put together themselves. A feature's own are defined in its folder."""

from typing import Any, NotRequired

from fastapi import Request
from typing_extensions import TypedDict

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS, RANGES, RulesJson
from ginrummy.i18n import languages
from ginrummy.service.caller import Caller, PlayerJson, player_json
from ginrummy.service.feed.alerts import AlertJson
from ginrummy.service.live.room import Room
from ginrummy.service.play.chat import PHRASES
from ginrummy.service.play.seats import own_seat
from ginrummy.service.players.sessions import BelongingsJson, Session
from ginrummy.service.site import Site
from ginrummy.service.site_settings import SiteSettings, SiteSettingsJson
from ginrummy.table.answers import TableJson
from ginrummy.web.address import LinkJson
from ginrummy.web.cookies import set_cookie
from ginrummy.web.feature import with_more_keys
from ginrummy.web.responses import Json


class DoneJson(TypedDict):
    """An empty object."""


class SiteJson(SiteSettingsJson):
    """What the site offers.

    `ranges` has the lowest and highest value of each rule. `phrase_texts` has each of `phrases` in
    the caller's language. `player` and `settings` are the caller's, or null. `signed_out` says why
    the cookie's session has ended, if someone else ended it. `notice` is null for a stranger to a
    members-only site.
    """

    presets: dict[str, RulesJson]
    ranges: dict[str, tuple[int, int]]
    levels: list[Level]
    phrases: list[str]
    phrase_texts: dict[str, str]
    languages: list[str]
    player: PlayerJson | None
    settings: dict[str, Any] | None
    signed_out: NotRequired[AlertJson]


class WhoJson(TypedDict):
    player: PlayerJson


class ChoicesJson(WhoJson):
    settings: dict[str, Any] | None


class MeJson(ChoicesJson):
    """The caller, with their settings."""


class SessionJson(WhoJson):
    """The token is also set as a cookie. `belongings` is there if a guest's were brought.

    The cookie is HttpOnly, and each visit renews it. It asks for twenty years, which Chrome cuts to
    400 days. Its name is `ginrummy-` and eight characters of the site's own, so that sites can
    share a host. Release 1.0's cookie, `ginrummy`, is still read.
    """

    token: str
    belongings: NotRequired[BelongingsJson]


class HandoffLinkJson(LinkJson):
    """It works once, within so many seconds."""

    seconds: int


def strangers_site_json(settings: SiteSettings) -> SiteJson:
    told = settings.to_json(is_member=False)
    return {
        "name": told["name"],
        "notice": told["notice"],
        "rules": told["rules"],
        "house_rules": told["house_rules"],
        "members_only": told["members_only"],
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "ranges": RANGES,
        "levels": list(Level),
        "phrases": [phrase.msgid for phrase in PHRASES],
        "phrase_texts": {phrase.msgid: phrase for phrase in PHRASES},
        "languages": languages.tags(),
        "player": None,
        "settings": None,
    }


async def site_json(request: Request, site: Site, caller: Caller | None) -> SiteJson:
    answer: SiteJson = {
        **strangers_site_json(site.settings),
        **site.settings.to_json(is_member=caller is not None),
        "player": player_json(caller.player) if caller else None,
        "settings": caller.player.parsed_settings if caller else None,
    }
    return await with_more_keys(request, "/api/site", caller, answer)


def seated_at(caller: Caller, room: Room) -> Json[TableJson]:
    return Json(room.payload(own_seat(room, caller)))


def started(request: Request, session: Session) -> Json[SessionJson]:
    return set_cookie(request, Json(session_json(session)), session.token)


def session_json(session: Session) -> SessionJson:
    answer: SessionJson = {"player": player_json(session.player), "token": session.token}
    if session.brought:
        answer["belongings"] = session.brought
    return answer
