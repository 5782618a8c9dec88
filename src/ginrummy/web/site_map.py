"""The map of the site, which the Play button opens on every page."""

from collections.abc import Iterable, Mapping

from ginrummy.i18n import _, pgettext
from ginrummy.i18n.languages import Language
from ginrummy.web.feature import Features, MapEntry

_GROUPS = {
    "play": pgettext("menu", "Play"),
    "learn": _("Learn"),
    "club": _("Club"),
    # Translators: a heading in the Play menu, above the player's profile, account and settings.
    "me": pgettext("menu", "Me"),
}
_OWN_ENTRIES = [
    MapEntry(
        "play", 0, _("New game"), _("against Hank"), action="new", is_main=True, needs_site=False
    ),
    MapEntry("play", 10, _("Host table"), _("and invite a friend"), action="host", is_main=True),
    MapEntry(
        "play",
        70,
        _("Two on one device"),
        _("pass it back and forth"),
        action="same-device",
        needs_site=False,
    ),
    MapEntry(
        "learn", 0, _("Tutorial"), _("learn in five minutes"), action="tutorial", needs_site=False
    ),
    MapEntry(
        "me", 50, _("Settings"), _("cards, rules and more"), action="settings", needs_site=False
    ),
    MapEntry(
        "me",
        80,
        _("Continue on another device"),
        _("with a link"),
        action="handoff",
        shown_if="is_guest",
    ),
]


def entries_of(features: Features) -> list[MapEntry]:
    added = (entry for feature in features.values() for entry in feature.map_entries)
    return [*_OWN_ENTRIES, *(entry for entry in added if entry.needs in (None, *features))]


def in_groups(entries: Iterable[MapEntry], language: Language) -> list[Mapping[str, object]]:
    """For site-map.html, and for the table page, which knows a group as `SiteMap.Group`."""
    ordered = sorted(entries, key=lambda entry: entry.order)
    return [
        {"name": name, "title": language.translate(title), "entries": shown}
        for name, title in _GROUPS.items()
        if (shown := [_shown(entry, language) for entry in ordered if entry.group == name])
    ]


def _shown(entry: MapEntry, language: Language) -> Mapping[str, object]:
    keys = {
        "label": language.translate(entry.label),
        "about": language.translate(entry.about),
        "page": entry.page,
        "action": entry.action,
        "is_main": entry.is_main,
        "shown_if": entry.shown_if,
    }
    return {key: value for key, value in keys.items() if value}
