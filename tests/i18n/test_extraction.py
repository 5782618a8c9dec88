"""`python -m tools.messages`, on a small package of its own."""

import re

import pytest
from babel.messages.pofile import read_po

from tools import messages

SOURCES = {
    "errors.py": """
# Unrelated.
# Translators: a refusal,
# on two lines.
_("No {card}.", card=any_of([_("ace"), pgettext("card", "king")]))
ngettext("{count} hand", "{count} hands", len(hands), more=f"{_('Shared')}")
""",
    "web/page.html": """
{#- Translators: a heading. #}
{% trans name=player.name %}
  Hello,
  <b>{{ name }}</b>: 100%
{% endtrans %}
{% trans count=3 %}One point{% pluralize %}{{ count }} points{% endtrans %}
{{ pgettext("meld", "Set") }}
""",
    "web/page.js": """
html`<p>${ready ? html`<b title=${_("1% of it")}>${_("Shared")}</b>` : ""}</p>`;
// Translators: a link.
markup("See <link>the guide</link>.", { link });
ngettext("{count} game", "{count} games", games.length);
other("Not a message");
""",
    "web/vendor/library.js": "_(minified)",
}


@pytest.fixture
def package(tmp_path):
    for name, source in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, "utf-8")
    return tmp_path


def test_it_finds_nested_calls_in_all_three_languages_with_their_notes(package):
    found = [
        (entry.context, entry.id, entry.auto_comments)
        for entry in messages.extract(package, package)
        if entry.id
    ]
    assert found == [
        (None, "No {card}.", ["Translators: a refusal, on two lines."]),
        (None, "ace", []),
        ("card", "king", []),
        (None, ("{count} hand", "{count} hands"), []),
        (None, "Shared", []),
        (None, "Hello, <b>%(name)s</b>: 100%%", ["Translators: a heading."]),
        (None, ("One point", "%(count)s points"), []),
        ("meld", "Set", []),
        (None, "1% of it", []),
        (None, "See <link>the guide</link>.", ["Translators: a link."]),
        (None, ("{count} game", "{count} games"), []),
    ]


def test_the_template_is_stale_only_when_a_text_has_changed(package, capsys):
    template, script = package / "i18n/locales/messages.pot", package / "web/page.js"
    assert (messages.main(["--check"], package, package), template.exists()) == (1, False)
    assert "messages.pot is out of date" in capsys.readouterr().err
    assert messages.main([], package, package) == 0
    written = template.read_text("utf-8")
    assert '#: errors.py web/page.js\nmsgid "Shared"' in written
    assert '#: web/page.js\nmsgid "1% of it"' in written
    assert not re.search(r"20\d\d", written)

    script.write_text("\n\n" + SOURCES["web/page.js"])
    assert messages.main(["--check"], package, package) == 0
    script.write_text(SOURCES["web/page.js"] + '_("New");')
    assert messages.main(["--check"], package, package) == 1
    assert template.read_text("utf-8") == written


def test_a_language_keeps_its_translations_and_gains_the_new_texts(package):
    polish = package / "i18n/locales/pl.po"
    polish.parent.mkdir(parents=True)
    polish.write_text('msgid "Shared"\nmsgstr "Wspólny"\n', "utf-8")
    assert messages.main(["--merge"], package, package) == 0
    assert messages.main(["--merge", "--check"], package, package) == 0
    with polish.open("rb") as file:
        catalog = read_po(file)
    assert catalog["Shared"].string == "Wspólny"
    assert catalog["Shared"].locations == [("errors.py", None), ("web/page.js", None)]
    assert catalog["{count} game"].string == ("", "", "")


def test_only_a_reworded_text_gets_an_old_translation_as_its_draft(package):
    polish = package / "i18n/locales/pl.po"
    polish.parent.mkdir(parents=True)
    polish.write_text('msgid "Shared"\nmsgstr "A"\n\nmsgid "Deal a hand"\nmsgstr "B"\n', "utf-8")
    (package / "new.py").write_text('_("Share"), _("Deal one hand")')
    assert messages.main([], package, package) == 0
    with polish.open("rb") as file:
        catalog = read_po(file)
    drafts = [(catalog[text].string, catalog[text].fuzzy) for text in ("Share", "Deal one hand")]
    assert drafts == [("", False), ("B", True)]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("bad.py", '_("Yes" if sure else "No")'),
        ("bad.html", '{{ _("Deadwood " ~ count) }}'),
        ("bad.js", "_(`Hand ${number}`);"),
    ],
)
def test_a_computed_text_is_refused(package, capsys, name, source):
    (package / name).write_text(source)
    assert messages.main([], package, package) == 1
    assert f"{name}:1: _() needs literal text." in capsys.readouterr().err
