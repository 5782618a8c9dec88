"""Text that people type: checking it, and comparing it as a reader or a listener would."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ginrummy.i18n import Message, _, ngettext
from ginrummy.refusals import ErrorCode, Refusal

ID = re.compile(r"[A-Za-z0-9_-]{1,40}")  # of a table, a player or the like

_FORBIDDEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff]")
# Blank to the eye, though Unicode files them as letters, marks or symbols.
_INVISIBLE = re.compile(
    r"[\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that look like Latin ones, in one case or the other. Accounts sign in
# by keys that were stored with this table, so it can't follow Unicode's list, which changes.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјһαβεζηικμνορτυχ",
    "abekmhopctyxsijhabezhikmnoptyx",
)
_STROKES = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


class TextField(NamedTuple):
    """Something to type, and what is said when it is refused."""

    longest: int
    bad_length: Callable[[int], Message]  # given `longest`
    bad_character: Callable[[str], Message]  # given its code point

    def clean(self, typed: str) -> str:
        """The text as it is kept and shown. Refuses what could disguise it or the text nearby."""
        text = unicodedata.normalize("NFC", typed.strip().lstrip("\ufeff"))
        if found := _FORBIDDEN.search(text):
            raise Refusal(ErrorCode.MALFORMED, self.bad_character(f"U+{ord(found[0]):04X}"))
        text = " ".join(text.split())
        if len(text) > self.longest or not _visible(text):
            raise Refusal(ErrorCode.MALFORMED, self.bad_length(self.longest))
        return text

    def clean_search(self, typed: str) -> str:
        """What is looked up may be spaced or spelt at more length than what is kept."""
        return self._replace(longest=2 * self.longest).clean(typed)


PLAYER_NAME = TextField(
    24,
    lambda most: ngettext(
        "A name must have 1 to {count} character.",
        "A name must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A name can’t hold hidden characters ({code}).", code=code),
)


def name_taken(name: str) -> Refusal:
    message = _("The name “{name}” is taken. Please choose another.", name=name)
    return Refusal(ErrorCode.NAME_TAKEN, message)


def _visible(text: str) -> str:
    shown = "".join(char for char in text if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", shown).casefold())
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", folded))


def name_key(name: str) -> str:
    """The same for names that could be taken for each other."""
    return _visible(name).translate(_LOOK_ALIKES)


def spoken_key(text: str) -> str:
    """The same for all ways to type what was said aloud: any case, spacing, hyphens or accents."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", _visible(text)))
    words = "".join(char for char in bare if not unicodedata.category(char).startswith("P"))
    return (words or bare).translate(_STROKES)
