"""A pseudo-language, and a search of a page for the words that did not go through it.

It is English with a zero-width space after every word. Playwright ignores that character when it
matches text, so a page in it can be driven by its English names.
"""

import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from ginrummy.i18n.languages import FOLDER

# Greek has English's plural forms, and the words that `Intl` adds are not in Latin letters.
LOCALE = "el"
MARK = "\u200b"

_TOKEN = re.compile(r"\{[^}]*\}|%\(\w+\)s|<[^>]*>|[AJQK][♣♦♥♠]|(?P<word>[A-Za-z]+)")
# A capital by itself is a rank, an initial or a key.
_UNMARKED_WORD = re.compile(rf"(?:[A-Za-z]{{2,}}+|(?<![A-Za-z])[a-z](?![A-Za-z]))(?!{MARK})")
_TEXTS = Path(__file__).with_name("texts.js")

# Names, addresses, and what the tours type in.
_UNTRANSLATABLE = "|".join(
    [
        r"http://\S+",
        r"Gin Rummy|Hank|English|Guest \d+",
        r"\b(Rated Ann|Ann|Bob|Cy|Di)\b",
        "Wolfgang|Wilhelm|Wommack|Maximiliana?|Bartholomew|Rosalind|Okonkwo|Cup|Winter",
        r"\b(10|[2-9AJQK])[cdhs]\b",
        r"What a hand this is turning into\.",
    ]
)


def pseudo(english):
    return _TOKEN.sub(lambda token: token[0] + MARK if token["word"] else token[0], english)


def write_pseudo_language(folder):
    catalog = Catalog(LOCALE, fuzzy=False)
    with (FOLDER / "messages.pot").open("rb") as file:
        template = read_po(file)
    for entry in template:
        if entry.id:
            text = tuple(map(pseudo, entry.id)) if entry.pluralizable else pseudo(entry.id)
            text = entry.id if entry.context == "card index" else text
            catalog.add(entry.id, text, entry.locations, context=entry.context)
    with (folder / f"{LOCALE}.po").open("wb") as file:
        write_po(file, catalog)


def untranslated(page):
    """The page's texts that have an unmarked word, other than a name or the like."""
    texts = page.evaluate(_TEXTS.read_text("utf-8"))
    return {text for text in texts if _UNMARKED_WORD.search(re.sub(_UNTRANSLATABLE, " ", text))}
