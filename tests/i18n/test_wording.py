"""The catalogs keep to a player's words, and to one word for each thing."""

import re

import pytest
from babel.messages.pofile import read_po

from ginrummy.i18n.languages import FOLDER

_AVOIDED = {
    "messages.pot": r"\b(server|outs|rated|events?|fetch\w*|sync\w*|cache\w*|runtime|seed|hash)\b",
    "de.po": r"\b(Server|Outs?|Ratings?|Tiebreak)\b",
    # It is read in Spain and in Latin America alike.
    "es.po": r"\b(servidor|móvil|ordenador|coger|vosotros|os|propietarios?)\b",
    # A mark that is set off from its word takes a no-break space.
    "fr.po": r"\b(serveur|pendules?|propriétaires?)\b| [:;?!»]|« ",
}


def _texts(name):
    with (FOLDER / name).open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    for forms in (entry.string if name.endswith(".po") else entry.id for entry in entries):
        yield from [forms] if isinstance(forms, str) else forms


@pytest.mark.parametrize(("name", "avoided"), _AVOIDED.items(), ids=_AVOIDED)
def test_no_text_has_a_word_that_its_language_avoids(name, avoided):
    without_placeholders = [re.sub(r"\{\w+\}|<[^>]*>", "_", text) for text in _texts(name)]
    assert [text for text in without_placeholders if re.search(avoided, text, re.IGNORECASE)] == []
