import pytest

from ginrummy.i18n import languages

# Polish has three plural forms: for 1, for 2 to 4 and the like, and for the rest.
POLISH = r"""
#: errors.py
msgid "You don't hold the {card}."
msgstr "{card}: nie masz tej karty."

#: cards.py cards.js
msgctxt "card index"
msgid "Q"
msgstr "D"

#: cards.py cards.js
msgctxt "card index"
msgid "J"
msgstr "W"

#: names.py
msgid "Guest {number}"
msgstr "Gość {number}"

#: spreadsheet.py
msgctxt "spreadsheet column"
msgid "place"
msgstr "miejsce"

#: errors.py
msgid "queen"
msgstr "dama"

#: errors.py
msgid "{others} and {last}"
msgstr "{others} i {last}"

#: errors.py page.js
msgid "{count} hand"
msgid_plural "{count} hands"
msgstr[0] "{count} rozdanie"
msgstr[1] "{count} rozdania"
msgstr[2] "{count} rozdań"

#: errors.py page.js
msgctxt "meld"
msgid "Set"
msgstr "Grupa"

#: js/pages/review.js
msgid "{name} has <link>a review</link>."
msgstr "<link>Analizę</link> ma {name}."

#: page.js
#, fuzzy
msgid "Unsure"
msgstr "Niepewne"

#: page.js
msgid "Not done"
msgstr ""

#: page.js
msgid "{count} game"
msgid_plural "{count} games"
msgstr[0] "{count} gra"
msgstr[1] ""
msgstr[2] ""

#: page.html
msgid "Close"
msgstr "\"Zamknij\""

#: page.html
msgid "Free Gin Rummy, against Hank or a friend."
msgstr "Darmowy \"Gin Rummy\""

#: page.html
msgid "Leaderboard"
msgstr "Ranking"
"""


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    """Polish, and three languages with nothing translated yet."""
    folder = tmp_path_factory.mktemp("locales")
    (folder / "pl.po").write_text(POLISH, "utf-8")
    for name in ("pt", "pt_BR", "zh_TW"):
        (folder / f"{name}.po").write_text('msgid "Set"\nmsgstr ""\n')
    return folder


@pytest.fixture
def locales(folder, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", folder)
    languages.forget()
    yield
    languages.forget()


@pytest.fixture
def polish(locales):
    return languages.load("pl")
