"""The answers that routes put together themselves. A feature's own are defined in its folder."""

from typing import Any, NotRequired

from fastapi import Request
from typing_extensions import TypedDict

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS, RANGES, RulesJson
from ginrummy.features.daily.days import open_days
from ginrummy.features.stats.answers import StandingJson
from ginrummy.i18n import languages
from ginrummy.service.caller import Caller, PlayerJson, player_json
from ginrummy.service.play.chat import PHRASES
from ginrummy.service.players.belongings import BelongingsJson, belongings_json
from ginrummy.service.players.sessions import Session
from ginrummy.service.site import Site
from ginrummy.web.address import LinkJson
from ginrummy.web.cookies import set_cookie
from ginrummy.web.responses import Json


class DoneJson(TypedDict):
    """An empty object."""


class SiteJson(TypedDict):
    """`rules` names the default preset. `phrase_texts` has each of `phrases` in the caller's
    language. `open_days` are the dates whose daily deal can be begun. `player` and `settings` are
    the caller's, if known.
    """

    rules: str
    presets: dict[str, RulesJson]
    ranges: dict[str, tuple[int, int]]
    levels: list[Level]
    phrases: list[str]
    phrase_texts: dict[str, str]
    languages: list[str]
    open_days: list[str]
    members_only: bool
    player: PlayerJson | None
    settings: dict[str, Any] | None


class WhoJson(TypedDict):
    player: PlayerJson


class ChoicesJson(WhoJson):
    settings: dict[str, Any] | None


class MeJson(ChoicesJson, StandingJson):
    """The caller's settings, totals and rating."""


class SessionJson(WhoJson):
    """The token is also set as the cookie. `belongings` is there if a guest's were brought."""

    token: str
    belongings: NotRequired[BelongingsJson]


class RecoverableSessionJson(SessionJson):
    """The recovery code is shown only here."""

    recovery_code: str


class HandoffLinkJson(LinkJson):
    """It works once, within so many seconds."""

    seconds: int


class RecoveryCodeJson(TypedDict):
    recovery_code: str


class SuggestedNameJson(TypedDict):
    name: str


def site_json(site: Site, caller: Caller | None) -> SiteJson:
    return {
        "rules": site.policy.preset,
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "ranges": RANGES,
        "levels": list(Level),
        "phrases": [phrase.msgid for phrase in PHRASES],
        "phrase_texts": {phrase.msgid: phrase for phrase in PHRASES},
        "languages": languages.tags(),
        "open_days": list(map(str, open_days())),
        "members_only": bool(site.policy.entry_code),
        "player": player_json(caller.player) if caller else None,
        "settings": caller.player.parsed_settings if caller else None,
    }


def started(request: Request, session: Session) -> Json[SessionJson]:
    return set_cookie(request, Json(_session_json(session)), session.token)


def started_with_code(
    request: Request, session: Session, code: str
) -> Json[RecoverableSessionJson]:
    answer: RecoverableSessionJson = {**_session_json(session), "recovery_code": code}
    return set_cookie(request, Json(answer), session.token)


def ended(request: Request) -> Json[DoneJson]:
    return set_cookie(request, Json(DoneJson()), None)


def _session_json(session: Session) -> SessionJson:
    answer: SessionJson = {"player": player_json(session.player), "token": session.token}
    if session.brought:
        answer["belongings"] = belongings_json(session.brought)
    return answer
