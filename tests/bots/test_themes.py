"""The theme of a mistake, which themes a player is told of, and what a knock risks."""

import pytest

from benchmarks.faults import FAULTS, expert_but_for
from benchmarks.themes import graded_games
from ginrummy import analyse
from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.decisions import judged
from ginrummy.bots.analysis.grading import PUZZLES_A_GAME, decisions_of, graded
from ginrummy.bots.analysis.hints import hint
from ginrummy.bots.analysis.puzzles import makes_a_puzzle
from ginrummy.bots.analysis.review import review
from ginrummy.bots.analysis.summary import verdict
from ginrummy.bots.analysis.themes import Theme, ThemeCost, to_work_on
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import parse_move
from ginrummy.engine.view import view_of
from tests.support.hank import NINE_MELDED, after_drawing, served


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_heads_the_list_after_five_games(fault):
    games = graded_games(expert_but_for(FAULTS[fault]), 5, seed=3)
    assert to_work_on([game.themes for game in games])[0] == fault


def test_a_theme_is_named_only_after_five_games_and_once_it_has_recurred():
    small, large = ThemeCost(1, 2.0), ThemeCost(3, 30.0)
    usual = {Theme.TAKE: small, Theme.LEAVE: large, Theme.OTHER: large}
    usual |= {Theme.LOST_OUTS: ThemeCost(0, 9.0)}
    games = [usual | {Theme.KNOCK_LATE: small, Theme.KNOCK_EARLY: large}]
    games += [usual | {Theme.KNOCK_LATE: small}, usual, {}, {}]
    assert to_work_on(games) == [Theme.LEAVE, Theme.TAKE]
    assert to_work_on(games[:4]) == []


def test_grading_counts_the_reviews_themes_and_keeps_the_best_puzzle_of_each():
    record = served(Level.BEGINNER, 150)
    game, decisions = graded(record, 1), decisions_of(record, 1)
    lines = {
        (number, line["move"]): line
        for number, hand in enumerate(review(record, 1)["hands"], 1)
        for line in hand["decisions"]
    }
    assert set(game.themes) == {line["theme"] for line in lines.values()} - {None}
    for theme, cost in game.themes.items():
        places = [place for place in lines if lines[place]["theme"] == theme]
        assert cost.mistakes == sum(lines[place]["mistake"] for place in places)
        assert cost.points_lost == pytest.approx(sum(decisions[at].points_lost for at in places))
        if puzzles := [place for place in places if makes_a_puzzle(decisions[place])]:
            assert (*max(puzzles, key=lambda at: decisions[at].points_lost), theme) in game.puzzles
    assert len(game.puzzles) > PUZZLES_A_GAME


@pytest.mark.parametrize(
    ("cards", "unseen", "expected"),
    [(20, -45, "unlucky"), (-5, 15.01, "lucky"), (30, -20, "even"), (0.1, -10.1, "even")],
)
def test_the_verdict_takes_the_cards_and_the_unseen_together(cards, unseen, expected):
    assert verdict({"cards": cards, "unseen": unseen}) == expected


def test_a_knock_that_overlooks_gin_is_not_blamed_on_high_cards():
    view = view_of(after_drawing("2c 2d 2h 4c 4d 4h 9c 9d 9h 5c", "9s"), 0)
    [decision] = judged([(view, parse_move("knock 9c"))])
    assert (decision.best.is_gin, theme_of(decision)) == (True, Theme.OTHER)


def test_advice_on_a_knock_says_what_it_risks_and_what_waiting_may_win():
    advised = hint(view_of(after_drawing(f"{NINE_MELDED} 8h", "Kc"), 0))
    assert advised["knock"].startswith("Against an expert, knocking with the K♣ is undercut")
    assert "a draw gives gin about" in advised["knock"]
    odds = {
        listed["move"]: listed["undercut"] for listed in advised["moves"] if "undercut" in listed
    }
    assert 0 < odds["knock Kc"] < odds["knock 8h"] < 1
    typed = analyse(f"{NINE_MELDED} 8h Kc")
    assert typed.knock.startswith("Against an expert, knocking with the K♣ is undercut")
    assert any(each.undercut and each.theme for each in typed.candidates)
    assert "knock" not in hint(view_of(after_drawing(f"{NINE_MELDED} Kc", "Qd"), 0))
