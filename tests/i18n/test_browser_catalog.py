"""The translations that the browser is sent, and lib/i18n.js reading them."""

import json
import subprocess

from ginrummy.i18n.languages import ENGLISH
from ginrummy.web.assets import FRONTEND

_SCRIPT = """
globalThis.document = {{ documentElement: {{ lang: "{tag}" }}, createTreeWalker() {{}} }};
Object.defineProperty(globalThis, "navigator", {{ value: {{ languages: [] }} }});
const {{ _, install, markup, ngettext, pgettext }} = await import("{js}/lib/i18n.js");
install({catalog});
const {{ aloud, pretty }} = await import("{js}/lib/cards.js");
const {{ fromWords }} = await import("{js}/features/coaching/analysis/typed-cards.js");
console.log(JSON.stringify({expression}));
"""


def evaluate(language, expression):
    script = _SCRIPT.format(
        tag=language.tag,
        js=FRONTEND.as_uri(),
        catalog=json.dumps(language.for_browser),
        expression=expression,
    )
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def test_it_holds_the_finished_texts_by_context_and_plural_form(polish):
    assert polish.for_browser["meld\x04Set"] == "Grupa"
    assert polish.for_browser["{count} hand"] == {
        "one": "{count} rozdanie",
        "few": "{count} rozdania",
        "many": "{count} rozdań",
        "other": "{count} rozdań",
    }
    assert not {"", "Unsure", "Not done", "{count} game"} & set(polish.for_browser)


def test_a_plural_suits_the_number_as_it_is_written(polish):
    hands = '[1, 0.96, 2, 5, 22, 1.5].map((n) => ngettext("{count} hand", "{count} hands", n))'
    assert "; ".join(evaluate(ENGLISH, hands)) == (
        "1 hand; 1 hand; 2 hands; 5 hands; 22 hands; 1.5 hands"
    )
    assert "; ".join(evaluate(polish, hands)) == (
        "1 rozdanie; 1 rozdanie; 2 rozdania; 5 rozdań; 22 rozdania; 1,5 rozdań"
    )


def test_a_text_that_is_not_in_it_stays_english(polish):
    texts = '[pgettext("meld", "Set"), _("Set"), ngettext("{count} game", "{count} games", 2)]'
    assert evaluate(polish, texts) == ["Grupa", "Set", "2 games"]


def test_markup_follows_the_translations_order_and_never_parses_a_value(polish):
    sentence = """markup("{name} has <link>a review</link>.", {
      name: "<link>{name}</link>", link: (parts) => ({ link: parts }),
    }).filter(Boolean)"""
    assert evaluate(polish, sentence) == [{"link": ["Analizę"]}, " ma ", "<link>{name}</link>", "."]


def test_cards_are_written_and_spoken_with_the_languages_letters(polish):
    written, spoken, shown = evaluate(
        polish,
        """[pretty("Qh"), aloud("D♥, Q♦"), fromWords(["Qd", "Td", "Jc", "x"]).text]""",
    )
    assert (written, spoken) == ("D♥", "queen of hearts, queen of diamonds")
    assert shown == "Dd 10d Wc x"
