"""Translating in a browser, which has no Babel: the server compiles what is needed beforehand."""

import json
from collections.abc import Callable, Container
from datetime import datetime
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from ginrummy.i18n.message import Message, Percent

_PERCENTS = "percents.json"


def compiled(modules: Container[str]) -> dict[str, bytes]:
    """The files that `translator` reads, for the sentences of these modules, such as "a/b.py"."""
    from babel.localedata import locale_identifiers
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po
    from babel.numbers import format_percent

    from ginrummy.i18n import languages

    files = {}
    for tag, path in languages.files().items():
        catalog, output = read_po(BytesIO(path.read_bytes()), locale=path.stem), BytesIO()
        for entry in list(catalog):
            if entry.id and not any(module in modules for module, _line in entry.locations):
                catalog.delete(entry.id, entry.context)
        catalog.creation_date = datetime(2000, 1, 1)  # or Babel writes the present time
        write_mo(output, catalog)
        files[f"{tag}.mo"] = output.getvalue()

    offered = {tag.lower() for tag in languages.tags()}
    tags = {locale.replace("_", "-").lower(): locale for locale in sorted(locale_identifiers())}
    percents = {
        tag: format_percent(0, locale=locale).replace("0", "{}")
        for tag, locale in tags.items()
        if {tag, tag.rpartition("-")[0]} & offered
    }
    return files | {_PERCENTS: json.dumps(percents).encode()}


def translator(folder: str, language: str, locale: str) -> Callable[[str], str]:
    """Like `Language.translate`, for sentences whose figures are whole numbers and percentages."""
    path = Path(folder, f"{language.lower()}.mo")
    catalog = GNUTranslations(BytesIO(path.read_bytes())) if path.exists() else NullTranslations()
    percents: dict[str, str] = json.loads(Path(folder, _PERCENTS).read_bytes())
    percent = percents.get(locale.lower()) or percents[language.lower()]

    def written(value: object) -> str:
        return percent.format(value.whole) if isinstance(value, Percent) else str(value)

    return lambda text: text.translated(catalog, written) if isinstance(text, Message) else text
