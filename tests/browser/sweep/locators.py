"""Lets a tour that is written in English find its buttons in another language."""

import re
from functools import cache

from babel.messages.pofile import read_po
from playwright.sync_api import Locator, LocatorAssertions, Page

from ginrummy.i18n.languages import FOLDER

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def translate_locators(monkeypatch, language):
    def by_role(original):
        def find(self, role, *, name=None, exact=False, **options):
            return original(self, role, name=name and _pattern(language, name, exact), **options)

        return find

    def by_text(original):
        def find(self, text, *, exact=False):
            return original(self, _pattern(language, text, exact))

        return find

    for owner, method, wrap in [
        *((owner, "get_by_role", by_role) for owner in (Page, Locator)),
        *((owner, "get_by_label", by_text) for owner in (Page, Locator)),
        *((owner, "get_by_text", by_text) for owner in (Page, Locator)),
        (LocatorAssertions, "to_contain_text", by_text),
    ]:
        monkeypatch.setattr(owner, method, wrap(getattr(owner, method)))


@cache
def _catalog(language):
    """Each English text beside its translation."""
    with (FOLDER / f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    return [
        pair
        for entry in entries
        for pair in (
            zip(entry.id, entry.string, strict=False)
            if entry.pluralizable
            else [(entry.id, entry.string)]
        )
    ]


@cache
def _pattern(language, wanted, exact):
    if isinstance(wanted, re.Pattern):
        found = [_filled(text) for english, text in _catalog(language) if wanted.search(english)]
        return re.compile(f"^(?:{'|'.join(found)})")
    found = _translations(language, wanted)
    if not exact and wanted not in dict(_catalog(language)):
        found += [_filled(text) for english, text in _catalog(language) if wanted in english]
    either = "|".join(found)
    return re.compile(rf"^\s*(?:{either})\s*$" if exact else either)


def _translations(language, wanted):
    """Patterns for the text itself, which may be a name, and for what a catalog makes of it."""
    found = [_filled(wanted)]
    for english, text in _catalog(language):
        names, words = _PLACEHOLDER.findall(english), _PLACEHOLDER.split(english)[::2]
        if not all(each in wanted for each in words):
            continue
        if match := re.fullmatch("(.+)".join(map(re.escape, words)), wanted):
            values = ("|".join(_translations(language, value)) for value in match.groups())
            found.append(_filled(text, dict(zip(names, values, strict=True))))
    return found


def _filled(text, values=None):
    """A pattern for a text, with these patterns or anything at all for its placeholders."""
    return "".join(
        f"(?:{(values or {}).get(part, '.+')})"
        if place % 2
        else r"\s".join("\u00ad?".join(map(re.escape, word)) for word in re.split(r"\s", part))
        for place, part in enumerate(_PLACEHOLDER.split(text.replace("\u00ad", "")))
    )
