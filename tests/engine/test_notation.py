"""Every reader of cards takes the same forms."""

import json
from pathlib import Path

import pytest

import ginrummy
from ginrummy.engine.cards import NAMES, parse_card, parse_sequence
from ginrummy.engine.errors import GinError
from ginrummy.engine.moves import parse_move
from ginrummy.engine.spelling import vocabulary, words_in
from ginrummy.i18n import languages

CASES = json.loads((Path(__file__).with_name("cases") / "notation.json").read_text("utf-8"))


@pytest.mark.parametrize(("text", "cards"), CASES["read"].items())
def test_cards_are_read_as_other_programs_write_them(text, cards):
    assert [NAMES[card] for card in parse_sequence(text)] == cards.split()
    assert list(ginrummy.Cards(text)) == cards.split()


@pytest.mark.parametrize(("text", "why"), CASES["refused"].items())
def test_what_is_ambiguous_gets_a_message_that_says_why(text, why):
    with pytest.raises(GinError, match=why):
        parse_sequence(text)


def test_one_card_and_a_move_take_the_same_forms():
    assert NAMES[parse_card(" ['H10'] ")] == "Th"
    assert parse_move("Knock [3D] / [6H, 7H, 8H] / kckdks").text == "knock 3d / 6h 7h 8h / Kc Kd Ks"
    assert parse_move("discard the Queen of Spades").text == "discard Qs"
    with pytest.raises(GinError, match="One card goes here"):
        parse_card("7h8h")


def test_a_very_long_text_is_refused_unread():
    with pytest.raises(GinError, match="10000 characters at most"):
        parse_sequence("7h" * 1_000_000)


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("de", "Pik Dame, Herz-Ass und Karo 10, Kreuzkönig, B♥ dd"),
        ("es", "la reina de picas, as de corazones y diez de diamantes, rey de treboles, Jh Qd"),
        ("fr", "Dame de pique, l’as de cœur et 10 de carreau, R de trèfle, Vh queen of diamonds"),
    ],
)
def test_a_language_adds_its_words_and_letters_and_changes_none_of_the_notation(tag, text):
    known = vocabulary(languages.load(tag).translate)
    assert " ".join(words_in(text, known)) == "Qs Ah Td Kc Jh Qd"
    names = list(NAMES.values())
    for written in (" ".join(names), "".join(names), " ".join(name[::-1] for name in names)):
        assert list(words_in(written, known)) == names
