import json
from statistics import fmean

import pytest

from ginrummy.bots import hank
from ginrummy.bots.analysis.board import Question, parse_board
from ginrummy.bots.analysis.board_advice import analysis, evaluation_of
from ginrummy.bots.analysis.costs import NEARLY_AS_GOOD, points_lost
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.levels import Level
from ginrummy.cli.analyse import SHOWN, analyse
from ginrummy.engine.cards import NAMES, NEW_DECK, parse_cards
from ginrummy.engine.errors import GinError
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.view import view_of
from tests.support.command import ginrummy
from tests.support.hank import as_typed, served

TEN = "3s 4h 5s 6c 6d 7h 8d 8h 8s 9c"
ELEVEN = "Tc Jc Qc Kc 2c 2d 2h 3c 4d 5c 5d"
OTHERS = [NAMES[card] for card in NEW_DECK if not parse_cards(ELEVEN) >> card & 1]


def ask(cards, rules=PRESETS["standard"], **known):
    return analysis(parse_board(Question(cards, rules, **known)))


def test_a_real_position_typed_in_has_its_legal_moves_and_nearly_the_same_advice():
    views = [view_of(game, game.turn) for *_, game, _ in served(Level.EXPERT, 150).steps()]
    lost = []
    for real in evaluate(hank.shipped_model(), [view for view in views if len(view.legal) > 1]):
        typed = evaluation_of(parse_board(as_typed(real)))
        assert typed.view.legal == real.view.legal
        chosen = next(each for each in real.candidates if each.move == typed.candidates[0].move)
        lost.append(points_lost(real.candidates[0], chosen))
    assert fmean(lost) < NEARLY_AS_GOOD / 3


def test_the_way_it_is_typed_and_the_order_of_the_dead_cards_change_nothing():
    clean = ask(ELEVEN, dead="Ks 9h Ah", stock=20)
    assert ask("\ufeff5♦,5♣; 4D 3C 2H 2D 2C KC QC JC 10♣\r\n", dead="a♥ KS 9h", stock=20) == clean


def test_guessed_discards_stay_among_the_outs_and_listed_ones_do_not():
    def gin_cards(**known):
        moves = ask(ELEVEN, stock=4, **known)["moves"]
        return next(each["gin"] for each in moves if each["move"] == "discard 3c")

    assert gin_cards() == ["3d", "5h", "5s", "6d"]
    assert gin_cards(dead="5h", theirs="6d") == ["3d", "5s"]


def test_it_says_what_it_assumed_and_only_that():
    assert ask(TEN, top="7d")["assumed"] == [
        "The stock has 24 cards.",
        "There are 7 discards that you didn't list, mostly high cards.",
        "The discards were thrown from the highest down.",
        "Your opponent holds no card taken from the discards.",
        "The score is 0–0, in a game to 100.",
    ]
    assert ask(TEN, top="7d", theirs="Ah", stock=31, scores=(5, 9))["assumed"] == []
    assert "knock limit is 10" in ask(ELEVEN, PRESETS["oklahoma"])["assumed"][-1]


def test_gin_is_found_whatever_is_left_out():
    assert ask("4c 5c 6c 7d 7h 7s 9d Td Jd Kc", top="Qd")["moves"][0]["then"] == "knock Kc"
    assert ask("4c 5c 6c 7d 7h 7s 9d Td Jd Qd Kc")["move"] == "knock Kc"
    assert ask("4c 5c 6c 7d 7h 7s 9d Td Jd Qd Kd")["move"] == "big-gin"


@pytest.mark.parametrize(
    ("cards", "known", "said"),
    [
        (TEN, {"top": "9c"}, "9♣ can't be in two places"),
        (ELEVEN, {"dead": "Ks", "theirs": "K♠"}, "K♠ can't be in two places"),
        (f"{TEN} 3s", {}, "3♠ is there twice"),
        (f"{TEN} 1x", {}, "'1x' is not a card"),
        ("3s 4h", {}, "this has 2"),
        (TEN, {}, "add the top discard"),
        (TEN, {"top": "Ks Kd"}, "not K♦ K♠"),
        (ELEVEN, {"taken": "Ks"}, "taken the K♠"),
        (ELEVEN, {"theirs": " ".join(OTHERS[:11])}, "10 cards, not 11"),
        (ELEVEN, {"dead": " ".join(OTHERS[:30])}, "30 discards"),
        (ELEVEN, {"dead": "Ks Kd", "stock": 30}, "from 2 to 29, not 30"),
        (TEN, {"top": "Ks", "stock": 2}, "from 3 to 31, not 2"),
        (ELEVEN, {"scores": (0, 100)}, "from 0 to 99, not 100"),
    ],
)
def test_an_impossible_position_names_the_card_or_the_count(cards, known, said):
    with pytest.raises(GinError, match=said):
        parse_board(Question(cards, Rules(), **known))


@pytest.mark.parametrize("stock", [2, 31])
@pytest.mark.parametrize("theirs", [0, 10])
def test_the_edges_of_what_is_possible_are_answered(stock, theirs):
    answer = ask(ELEVEN, stock=stock, theirs=" ".join(OTHERS[:theirs]), scores=(99, 99))
    assert 0 <= answer["chance"] <= 1


def test_the_commands_table_has_the_move_in_the_reason_and_no_outs_for_a_knock(capsys):
    cards = "2c 3c 4c 9d 9h 9s Ah 2s Ad As 2d"
    analyse([cards], stock=30)
    rows = capsys.readouterr().out.split("\n\n")[1].splitlines()[1:]
    assert any(row.startswith(ask(cards, stock=30)["rival"]) for row in rows[SHOWN:])
    assert [row.endswith("the hand ends") for row in rows] == ["knock" in row for row in rows]


def test_the_command():
    asked = ["analyse", *TEN.split(), "--top", "7d", "--rules", "Classic", "--scores"]
    expected = ask(TEN, PRESETS["classic"], top="7d", scores=(0, 94))
    assert json.loads(ginrummy(*asked, "0 – 94", "--json").stdout) == expected
    assert expected["why"] in ginrummy(*asked, "0-94").stdout
    refused = ginrummy(*asked, "94")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "like 0-94" in refused.stderr


def test_where_spades_double_it_takes_the_upcard_or_says_that_it_had_none():
    rules = Rules(spades_double=True)
    assert "The hand isn't doubled." in ask(ELEVEN, rules)["assumed"]
    plain, doubled = (ask(ELEVEN, rules, upcard=card) for card in ("9h", "9s"))
    assert "The hand isn't doubled." not in plain["assumed"]
    assert doubled["chance"] > plain["chance"]
