"""`python -m tools.translations`, on a small catalog with one thing wrong at a time."""

import re

import pytest

from tools import translations

FRENCH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#: cards.py
msgctxt "card index"
msgid "K"
msgstr "R"

#: cards.py
msgctxt "card index"
msgid "Q"
msgstr "D"

#: page.js
msgid "{name} threw the K♥: see <link>why</link>, 1%."
msgstr "{name} a jeté le R♥ : <link>pourquoi</link>, 1 %."

#: page.html
msgid "<a href=\"/fair\">%(odds)s%%</a>"
msgstr "<a href=\"/fair\">à %(odds)s %%</a>"

#: page.js
msgid "{count} hand"
msgid_plural "{count} hands"
msgstr[0] "{count} donne"
msgstr[1] "{count} donnes"
"""
THREW = '"{name} threw the K♥: see <link>why</link>, 1%."'
ODDS = '"<a href="/fair">%(odds)s%%</a>"'
UNFINISHED = [
    ('msgstr "D"', 'msgstr ""', '"Q" (card index) is missing'),
    ("#: page.html\n", "#, fuzzy\n", f"{ODDS} is fuzzy"),
    ('"{count} hands"', '"{count} deals"', '"{count} hand" is stale'),
    ("#: page.html", 'msgid "Old"\nmsgstr "Vieux"\n', '"Old" is stale'),
]
WRONG = [
    ("{name} a", "Il a", f"{THREW} loses {{name}}"),
    ("{name} a", "{name} {nom} a", f"{THREW} adds {{nom}}"),
    ("a jeté", "a { jeté", f"{THREW} has a brace"),
    ("à %(odds)s", "à", f"{ODDS} loses %(odds)s"),
    ("s %%", "s %", f"{ODDS} has a % that"),
    ("1 %", "1 %%", f"{THREW} has a %% that"),
    ("<link>pourquoi</link>", "pourquoi", f"{THREW} loses <link>"),
    ("<link>pourquoi</link>", "</link>pourquoi<link>", f"{THREW} has tags that don't pair up"),
    (r"/fair\">à", r"/juste\">à", f'{ODDS} loses <a href="/fair">'),
    ("le R♥", "la D♥", f"{THREW} loses K♥"),
    ('msgstr "D"', 'msgstr "Dame"', '"Q" (card index) must be one capital'),
    ('msgstr "D"', 'msgstr "J"', '"Q" (card index) must be one capital'),
    ('msgstr "D"', 'msgstr "R"', '"Q" (card index) must be one capital'),
    ('"{count} donne"', '"une donne"', '"{count} hand" loses {count}'),  # it is for 0 too
    ('"{count} donnes"', '""', '"{count} hand" needs 2 plural forms'),
    ("n > 1", "n != 1", 'the header should have "Plural-Forms: '),
    ("msgstr[1]", "msgstring", "can't be read"),
]


@pytest.fixture
def check(tmp_path, capsys):
    template = re.sub(r'^(msgstr\S*) "(?!Content).*"', r'\1 ""', FRENCH, flags=re.MULTILINE)
    (tmp_path / "messages.pot").write_text(template, "utf-8")

    def check(text, *flags, name="fr.po"):
        (tmp_path / name).write_text(text, "utf-8")
        return translations.main(flags, tmp_path), capsys.readouterr().err

    return check


def test_a_whole_translation_passes(check):
    assert check(FRENCH) == check(FRENCH.replace("R♥", "K♥")) == (0, "")


def test_a_form_for_one_number_alone_may_spell_it_out(check):
    german = FRENCH.replace("n > 1", "n != 1").replace('"{count} donne"', '"ein Spiel"')
    assert check(german, name="de.po") == (0, "")


@pytest.mark.parametrize(("right", "wrong", "fault"), UNFINISHED + WRONG)
def test_each_fault_fails_and_is_named(check, right, wrong, fault):
    assert FRENCH.count(right) == 1
    status, said = check(FRENCH.replace(right, wrong))
    assert status == 1
    assert f"fr.po: {fault}" in said
    is_wrong = (right, wrong, fault) in WRONG
    assert check(FRENCH.replace(right, wrong), "--unfinished")[0] == is_wrong
