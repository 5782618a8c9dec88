"""The languages on offer: English, and one for each .po file in locales/."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ginrummy.i18n.message import Message, Percent

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = Path(__file__).with_name("locales")
_WITH_REGION = re.compile(r"([a-z]+)(?:-[a-z]{4})?-([a-z]{2}|\d{3})(?:-.*)?")

# Each text by its English, or for a plural each form by its Intl.PluralRules category.
BrowserCatalog: TypeAlias = dict[str, str | dict[str, str]]


@dataclass(frozen=True, eq=False)
class Language:
    tag: str  # as in <html lang>
    compiled: bytes = field(default=b"", repr=False)  # its catalog, as a .mo file
    for_browser: BrowserCatalog = field(default_factory=dict)
    regional_tag: str | None = None  # the reader's own, such as "es-MX"

    @cached_property
    def translations(self) -> NullTranslations:
        return GNUTranslations(BytesIO(self.compiled)) if self.compiled else NullTranslations()

    def translate(self, text: str) -> str:
        """Any text but a `Message`, such as a name, stays as it is."""
        if isinstance(text, Message):
            return text.translated(self.translations, self._written)
        return str(text)

    def __reduce__(self) -> tuple[object, ...]:
        """With its catalog, so that a worker says what the server would, and reads no file."""
        return Language, (self.tag, self.compiled, {}, self.regional_tag)

    def _written(self, value: object) -> str:
        """By CLDR, as the browser's `Intl` is. A whole number may be a name's, so it stays bare."""
        if not isinstance(value, Percent | float | date):
            return str(value)
        from babel.dates import format_date
        from babel.numbers import format_decimal, format_percent

        locale = (self.regional_tag or self.tag).replace("-", "_")
        if isinstance(value, Percent):
            return format_percent(value.whole / 100, locale=locale)
        if isinstance(value, date):
            return format_date(value, locale=locale)
        return format_decimal(value, locale=locale)


ENGLISH = Language("en")


@cache
def files() -> dict[str, Path]:
    """By language tag: pt_BR.po is "pt-br"."""
    return {path.stem.replace("_", "-").lower(): path for path in sorted(FOLDER.glob("*.po"))}


def tags() -> list[str]:
    """Those on offer, as in <html lang>."""
    return [ENGLISH.tag, *(path.stem.replace("_", "-") for path in files().values())]


def best_match(wanted: Iterable[str]) -> Language:
    """The first of these tags that is on offer, exactly or for its language in any region."""
    offered = [ENGLISH.tag, *files()]
    for tag in map(str.lower, wanted):
        base = tag.partition("-")[0]
        similar = [other for other in offered if other.partition("-")[0] == base]
        if similar:
            return load(tag if tag in similar else min(similar, key=len))
    return ENGLISH


def with_region(language: Language, wanted: Iterable[str]) -> Language:
    """The language as it is written in the first region that these tags give for it."""
    for tag in wanted:
        found = _WITH_REGION.fullmatch(tag.lower())
        if found and found[1] == language.tag:
            return _in_region(language, found[2].upper())
    return language


@lru_cache(maxsize=256)
def _in_region(language: Language, region: str) -> Language:
    """Always the same object, since what is encoded for many readers is kept by language."""
    from babel.localedata import exists

    is_known = exists(f"{language.tag}_{region}")
    return replace(language, regional_tag=f"{language.tag}-{region}") if is_known else language


@cache
def load(tag: str) -> Language:
    """Compiled here, so that adding a language takes no build step."""
    if tag not in files():
        return ENGLISH
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    path, compiled = files()[tag], BytesIO()
    with path.open("rb") as file:
        catalog = read_po(file, locale=path.stem)
    write_mo(compiled, catalog)
    return Language(path.stem.replace("_", "-"), compiled.getvalue(), _for_browser(catalog))


def forget() -> None:
    """Read the files again when they are next needed."""
    files.cache_clear()
    load.cache_clear()


def _for_browser(catalog: "Catalog") -> BrowserCatalog:
    """The finished translations, in the form that lib/i18n.js reads."""
    forms = _plural_forms(catalog)
    texts: BrowserCatalog = {}
    for entry in catalog:
        if entry.fuzzy or not entry.id:
            continue
        msgid = entry.id if isinstance(entry.id, str) else entry.id[0]
        key = f"{entry.context}\x04{msgid}" if entry.context else msgid  # as gettext joins them
        if isinstance(entry.string, str):
            if entry.string:
                texts[key] = entry.string
        elif entry.string and all(entry.string):
            texts[key] = {category: entry.string[form] for category, form in forms.items()}
    return texts


def _plural_forms(catalog: "Catalog") -> dict[str, int]:
    """gettext numbers a language's plural forms, and the browser names them."""
    from babel import Locale

    category_of, form_of = Locale.parse(catalog.locale).plural_form, c2py(catalog.plural_expr)
    forms = {category_of(count): form_of(count) for count in reversed(range(200))}
    return {"other": catalog.num_plurals - 1} | forms
