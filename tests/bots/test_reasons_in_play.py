"""A sample of the reasons that real games give, and the checker that reads them."""

import json
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir

from benchmarks.reasons import FALLBACKS, checked_reasons, described
from ginrummy.bots import hank
from ginrummy.bots.analysis import reasons
from ginrummy.bots.analysis.board import parse_board
from ginrummy.bots.analysis.board_advice import analysis
from ginrummy.bots.analysis.hints import hint
from ginrummy.bots.analysis.puzzles import verdict
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.engine.view import parse_view
from ginrummy.features.coaching.puzzles import STOCK
from tests.support import claims
from tests.support.claims import (
    READINGS,
    agrees_with_its_table,
    fault_in,
    faults_in_theme,
    faults_in_verdict,
    reading_of,
)
from tests.support.hank import as_typed

CARD = "(?:10|[A2-9JQK])[♣♦♥♠]"


@pytest.fixture(scope="module")
def sample():
    return list(islice(checked_reasons(seed=7), 1500))


def test_no_reason_in_a_sample_of_real_play_is_false(sample):
    assert [described(checked) for checked in sample if checked.faults] == []
    assert len({reading_of(checked.sentence) for checked in sample}) >= 35
    assert max(len(checked.sentence) for checked in sample) <= 170


def test_with_no_looking_back_a_hint_names_no_past_discard(sample):
    past = re.compile(" threw the | picked up the | gone, ")
    kinds = set()
    for checked in sample:
        if found := past.search(checked.sentence):
            view = parse_view(checked.situation.view)
            view = view._replace(rules=replace(view.rules, look_back=False))
            assert not past.search(hint(view)["why"])
            kinds.add(found[0])
    assert len(kinds) == 3


def test_few_costly_moves_are_left_unexplained(sample):
    vague = [checked.sentence.startswith(FALLBACKS) for checked in sample if checked.cost >= 1]
    assert sum(vague) < len(vague) / 5


def test_the_checker_rejects_a_reason_with_any_figure_changed(sample):
    changed = 0
    for checked in sample[::3]:
        sentence = checked.sentence
        for figure in re.finditer(r"(?<!under )(?<!over )\b\d+\b(?![♣♦♥♠])", sentence):
            wrong = f"{sentence[: figure.start()]}{int(figure[0]) + 2}{sentence[figure.end() :]}"
            assert fault_in(wrong, checked.situation), wrong
            changed += 1
    assert changed > 300


def test_the_checker_rejects_a_reason_with_any_card_changed(sample):
    changed = 0
    for checked in sample[::3]:
        sentence, situation = checked.sentence, checked.situation
        # No reason has cause to name a card that is dead and close to nothing that it names.
        named = {card[-2] for card in re.findall(CARD, sentence)}
        dead = [card for card in situation.view["discards"][:-1] if card[0] not in {*named, "T"}]
        if not dead or " threw " in sentence or " gone" in sentence:
            continue
        card = dead[0][0] + "♣♦♥♠"["cdhs".index(dead[0][1])]
        for found in re.finditer(CARD, sentence):
            wrong = sentence[: found.start()] + card + sentence[found.end() :]
            assert fault_in(wrong, situation), wrong
            changed += 1
    assert changed > 300


def test_the_checker_rejects_any_other_theme_beside_a_reason_that_names_one_fact(sample):
    vague = re.compile("It is close|0–0|and more useful cards|Knocking with|That is gin")
    themed = [each for each in sample if each.theme and not vague.search(each.sentence)]
    for checked in themed:
        for theme in {*Theme, None} - {checked.theme}:
            line = {"theme": theme, "mistake": True, "why": checked.sentence}
            assert faults_in_theme(line, checked.situation.played, checked.situation), line
    assert len({checked.theme for checked in themed}) >= 6


def test_the_checker_rejects_a_verdict_or_a_summary_that_goes_by_the_cards_alone():
    ledger = {"start": 50, "cards": 20, "unseen": -65, "own_play": -9, "their_play": 4, "end": 0}
    honest = {"ledger": ledger, "verdict": "unlucky", "summary": "The cards went against you."}
    assert not faults_in_verdict(honest)
    assert faults_in_verdict(honest | {"verdict": "lucky"})
    assert faults_in_verdict(honest | {"summary": "The cards went your way."})


def test_the_board_and_the_puzzles_agree_with_their_tables():
    puzzles = [parse_view(json.loads(line)) for line in STOCK.read_text("ascii").splitlines()[::10]]
    for evaluation in evaluate(hank.shipped_model(), puzzles):
        answer = evaluation.candidates[-1].move.without_layout
        assert agrees_with_its_table(verdict(evaluation.view, answer))
        view = evaluation.view
        typed = as_typed(evaluation._replace(view=view._replace(drawn=view.legal[0].card)))
        assert agrees_with_its_table(analysis(parse_board(typed._replace(dead=""))))


def test_the_checker_rejects_words_that_it_does_not_know(sample):
    for checked in sample[:50]:
        longer = f"{checked.sentence[:-1]}, and it sheds the most deadwood."
        assert fault_in(longer, checked.situation) == "not understood"


def test_the_checker_knows_every_sentence_and_no_others():
    card, meld = "7♥", "7♥ 8♥ 9♥"
    examples = dict.fromkeys(("card", "other", "thrown", "cards", "dead"), card)
    examples |= {"meld": meld, "melds": meld, "score": "0–94", "name": "Ann", "hank": "Hank"}
    examples |= dict.fromkeys(("odds", "other_odds"), "about 5%")
    known = set()
    for _, _, forms, _, _ in extract_from_dir(Path(reasons.__file__).parent):
        for form in [forms] if isinstance(forms, str) else forms:
            if form and form.endswith("."):
                sentence = re.sub(r"\{(\w+)\}", lambda name: examples.get(name[1], "2"), form)
                assert reading_of(sentence), form
                known.add(reading_of(sentence))
    assert known == set(READINGS)


def test_the_checker_imports_nothing_from_the_product():
    for path in Path(claims.__file__).parent.glob("*.py"):
        assert not re.search("ginrummy|benchmarks", path.read_text(encoding="utf-8"))
