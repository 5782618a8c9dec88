"""Sentence patterns. `<card>` and the like stand for what a reader would take from the words.

`<n best.outs>` also names the cell of the table that must agree with it. A figure for which the
table has no row is written `<n unlisted>`, so that none goes unchecked by an oversight.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from tests.support.claims.situation import Situation
from tests.support.claims.table import Table

_CARD = "(?:10|[A2-9JQK])[♣♦♥♠]"
_ROW = f"{_CARD}(?: {_CARD})*"
_ROUNDING = 0.006
_SLOT = re.compile(r"<(\w+)(?: ([\w.]+))?>")


def _cards(words: str) -> list[str]:
    suits = str.maketrans("♣♦♥♠", "cdhs")
    return [card.replace("10", "T").translate(suits) for card in re.findall(_CARD, words)]


def _odds(words: str) -> Callable[[float], bool]:
    word, figure = words.removesuffix("%").split()
    stated = int(figure) / 100
    if word == "about":
        return lambda probability: abs(probability - stated) <= _ROUNDING
    return lambda probability: probability < stated if word == "under" else probability > stated


_KINDS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "card": (_CARD, lambda words: _cards(words)[0]),
    "row": (_ROW, lambda words: frozenset(_cards(words))),
    "any": (f"{_CARD}(?:(?:, {_CARD})* or {_CARD})?", lambda words: frozenset(_cards(words))),
    "all": (f"{_CARD}(?:(?:, {_CARD})* and {_CARD})?", lambda words: frozenset(_cards(words))),
    "melds": (
        f"{_ROW}(?:(?:, {_ROW})* and {_ROW})?",
        lambda words: [frozenset(_cards(row)) for row in re.split(", | and ", words)],
    ),
    "n": (r"\d+|none", lambda words: 0 if words == "none" else int(words)),
    "odds": (r"(?:about|under|over) \d+%", _odds),
    "score": (
        r"\d+–\d+(?:, \d+–\d+ and \d+–\d+)?",
        lambda words: [tuple(map(int, pair)) for pair in re.findall(r"(\d+)–(\d+)", words)],
    ),
    "who": (r".+", str),
}


class Reading(NamedTuple):
    text: str
    pattern: re.Pattern[str]
    test: Callable[..., object]

    def is_true(self, sentence: str, situation: Situation) -> bool:
        return bool(self.test(situation, *(meaning for meaning, _ in self._slots(sentence))))

    def agrees_with(self, sentence: str, table: Table) -> bool:
        return all(
            table.shows(cell, meaning)
            for meaning, cell in self._slots(sentence)
            if cell not in ("", "unlisted")
        )

    def _slots(self, sentence: str) -> list[tuple[Any, str]]:
        found = self.pattern.fullmatch(sentence)
        assert found
        slots = zip(_SLOT.findall(self.text), found.groups(), strict=True)
        return [(_KINDS[kind][1](words), cell) for (kind, cell), words in slots]


class Readings:
    """A decorator that pairs a sentence with its test. `[a|b]` matches either form."""

    def __init__(self) -> None:
        self.all: list[Reading] = []

    def __call__(self, text: str) -> Callable[[Callable[..., object]], Callable[..., object]]:
        assert not re.search("<n>|<odds>", text), text
        pattern = _SLOT.sub(r"<\1>", text)
        pattern = re.sub(r"[.()]", r"\\\g<0>", pattern).replace("[", "(?:").replace("]", ")")
        pattern = re.sub(r"<(\w+)>", lambda kind: f"({_KINDS[kind[1]][0]})", pattern)

        def register(test: Callable[..., object]) -> Callable[..., object]:
            self.all.append(Reading(text, re.compile(pattern), test))
            return test

        return register
