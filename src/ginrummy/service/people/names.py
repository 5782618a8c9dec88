"""Text that people type: players' names, tables' names and chat."""

import re
import secrets
import unicodedata
from importlib.resources import files

from ginrummy.service.errors import Code, Refusal

HANK = "Hank"
FORMER_PLAYER = "A former player"
LONGEST_NAME = 24
LONGEST_TABLE_NAME = 60
LONGEST_LINE = 200
PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played!",
    "That was close!",
    "One moment, please.",
    "Thank you!",
    "Good game!",
)

_WORDS = files("ginrummy.service.lobby").joinpath("words.txt").read_text("ascii").split()
_GUEST_MARK = " (guest)"
_FORBIDDEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff]")
# Blank to the eye, though Unicode files them as letters, marks or symbols.
_INVISIBLE = re.compile(
    r"[\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that look like Latin ones, in one case or the other.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјһαβεζηικμνορτυχ",
    "abekmhopctyxsijhabezhikmnoptyx",
)
_STROKES = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str, what: str, longest: int) -> str:
    """The text as it is kept and shown. Refuses what could disguise it or its neighbours."""
    text = unicodedata.normalize("NFC", text.strip().lstrip("\ufeff"))
    if found := _FORBIDDEN.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise Refusal(
            Code.MALFORMED, f"{what} can't hold control or direction characters ({code})."
        )
    text = " ".join(text.split())
    if len(text) > longest or not _visible(text):
        raise Refusal(Code.MALFORMED, f"{what} has 1 to {longest} characters.")
    return text


def _visible(text: str) -> str:
    shown = "".join(char for char in text if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", shown).casefold())
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", folded))


def name_key(name: str) -> str:
    """The same for names that could be taken for each other."""
    return _visible(name).translate(_LOOK_ALIKES)


def player_name(typed: str, for_account: bool) -> str:
    name = tidy(typed, "A name", LONGEST_NAME)
    key = name_key(name)
    like_a_guest = re.fullmatch(r"guest\d*|.*\(guest\)", key)
    if key in (name_key(HANK), name_key(FORMER_PLAYER)) or (for_account and like_a_guest):
        raise name_taken(name)
    return name


def kind_of(has_account: bool) -> str:
    """Shown beside a name, so that a guest can't pass for an account."""
    return "account" if has_account else "guest"


def name_taken(name: str) -> Refusal:
    return Refusal(Code.NAME_TAKEN, f"The name “{name}” is taken. Please choose another.")


def guest_name() -> str:
    return f"Guest {1000 + secrets.randbelow(9000)}"


def marked_as_guest(name: str) -> str:
    return name[: LONGEST_NAME - len(_GUEST_MARK)].rstrip() + _GUEST_MARK


def spoken_key(text: str) -> str:
    """The same for all ways to type what was said aloud: any case, spacing, hyphens or accents."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", _visible(text)))
    words = "".join(char for char in bare if not unicodedata.category(char).startswith("P"))
    return (words or bare).translate(_STROKES)


def three_words() -> str:
    return " ".join(secrets.SystemRandom().sample(_WORDS, 3))
