"""Check each .po file against messages.pot, and name every fault."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from gettext import c2py
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from ginrummy.i18n.languages import FOLDER

_COUNTS = range(200)
_COUNT = {"{count}", "%(count)s"}
_PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)s")
_TAG = re.compile(r"</?\w[^<>]*>")
_ELEMENT = re.compile(r"<(\w+)[^<>]*>[^<]*</\1>|<(?:br|wbr)>")
_CARD = re.compile(r"(10|\w)([♣♦♥♠])")
_INDEX = "card index"


def _read(path: Path, locale: str | None = None) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=locale, abort_invalid=True)


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _named(entry: Message) -> str:
    return f'"{_forms(entry.id)[0]}"' + (f" ({entry.context})" if entry.context else "")


def _is_well_nested(text: str) -> bool:
    while (inner := _ELEMENT.sub("", text)) != text:
        text = inner
    return not _TAG.search(text)


def _differences(wanted: Counter[str], found: Counter[str]) -> Iterator[str]:
    yield from (f"loses {part}" for part in sorted(wanted - found))
    yield from (f"adds {part}" for part in sorted(found - wanted))


class _Translation:
    def __init__(self, path: Path) -> None:
        self.catalog, self.locale = _read(path, path.stem), path.stem
        self.form_of = c2py(self.catalog.plural_expr)
        self.ranks = {
            str(entry.string): str(entry.id) for entry in self.catalog if entry.context == _INDEX
        }

    def faults(self, template: Catalog, unfinished: bool) -> Iterator[str]:
        yield from self._plural_rule_faults()
        yield from self._index_faults()
        for source in template:
            if not source.id:
                continue
            entry = self.catalog.get(source.id, source.context)
            if entry is None or not any(_forms(entry.string)):
                found = [] if unfinished else ["is missing"]
            elif _forms(entry.id) != _forms(source.id):
                found = [] if unfinished else ["is stale: its English plural has changed"]
            elif entry.fuzzy:
                found = [] if unfinished else ["is fuzzy: check it, and remove the flag"]
            else:
                found = list(dict.fromkeys(self._entry_faults(source, _forms(entry.string))))
            yield from (f"{_named(source)} {fault}" for fault in found)
        for entry in self.catalog:
            if entry.id and not unfinished and not template.get(entry.id, entry.context):
                yield f"{_named(entry)} is stale: the site no longer says it"

    def _plural_rule_faults(self) -> Iterator[str]:
        """It must group the counts as Babel's rule does, but may leave out a form for millions."""
        usual = get_plural(self.locale)
        ours, theirs = ([*map(rule, _COUNTS)] for rule in (self.form_of, c2py(usual.plural_expr)))
        is_alike = [*map(ours.index, ours)] == [*map(theirs.index, theirs)]
        if not is_alike or max(ours) >= self.catalog.num_plurals:
            yield f'the header should have "Plural-Forms: {usual}"'

    def _index_faults(self) -> Iterator[str]:
        entries = [each for each in self.catalog if each.context == _INDEX and each.string]
        for entry in entries:
            letter = str(entry.string)
            is_shared = sum(other.string == letter for other in entries) > 1
            is_another_rank = letter != entry.id and letter in "ATJQK"
            if len(letter) != 1 or not letter.isupper() or is_shared or is_another_rank:
                yield f"{_named(entry)} must be one capital of its own, in English too"

    def _entry_faults(self, source: Message, texts: list[str]) -> Iterator[str]:
        english = _forms(source.id)
        if source.pluralizable and (len(texts) != self.catalog.num_plurals or not all(texts)):
            yield f"needs {self.catalog.num_plurals} plural forms"
            return
        for form, text in enumerate(texts):
            counts = [count for count in _COUNTS if self.form_of(count) == form]
            original = english[0] if 1 in counts else english[-1]
            wanted, found = (set(_PLACEHOLDER.findall(each)) for each in (original, text))
            if source.pluralizable:
                # Any form may say the number, and one that is for a single number may spell it out.
                wanted |= found & set(_PLACEHOLDER.findall(" ".join(english)))
                wanted -= _COUNT - found if len(counts) == 1 else set()
            yield from _differences(Counter(wanted), Counter(found))
            yield from _differences(*(Counter(_TAG.findall(each)) for each in (original, text)))
            yield from _differences(self._cards(original, {}), self._cards(text, self.ranks))
            yield from _syntax_faults(source, original, text)

    @staticmethod
    def _cards(text: str, ranks: dict[str, str]) -> Counter[str]:
        return Counter({ranks.get(index, index) + suit for index, suit in _CARD.findall(text)})


def _syntax_faults(source: Message, original: str, text: str) -> Iterator[str]:
    rest = _PLACEHOLDER.sub("", text)
    if set("{}") & set(rest) - set(_PLACEHOLDER.sub("", original)):
        yield "has a brace that is no part of a placeholder"
    is_in_template = any(path.endswith(".html") for path, _line in source.locations)
    if is_in_template and "%" in rest.replace("%%", ""):
        yield "has a % that must be written %%"
    if not is_in_template and "%%" in rest:
        yield "has a %% that must be written %"
    if _is_well_nested(original) and not _is_well_nested(text):
        yield "has tags that don't pair up"


def faults(folder: Path, unfinished: bool = False) -> Iterator[str]:
    template = _read(folder / "messages.pot")
    for path in sorted(folder.glob("*.po")):
        try:
            found = list(_Translation(path).faults(template, unfinished))
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            found = [f"can't be read: {error}"]
        yield from (f"{path.name}: {fault}" for fault in found)


def main(arguments: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser("python -m tools.translations", description=__doc__)
    parser.add_argument(
        "--unfinished", action="store_true", help="pass over what is missing, fuzzy or stale"
    )
    found = list(faults(folder, parser.parse_args(arguments).unfinished))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
