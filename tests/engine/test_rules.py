import hashlib

import pytest

from ginrummy.engine.cards import NAMES, names, parse_cards
from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.game import next_dealer
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.moves import parse_move
from ginrummy.engine.rules import PRESETS, parse_rules
from ginrummy.engine.shuffle import shuffled
from ginrummy.engine.tally import tally
from ginrummy.engine.view import view_of
from tests.support.games import dealt, played

SQUARE = "9s Ts Js 9c Tc Jc 9h Th Jh 3d"
AGAINST_SQUARE = "8s Qh 2s 2c 2h 2d Ks Kc Kd Ad"
GIN = "Ac 2c 3c 4h 5h 6h 7s 8s 9s Ts"
JUNK = "Kc Kd Qh Jd 9d 7d 5c 3h 2s Ah"


@pytest.mark.parametrize(
    "typed", ["7h Th", "7H,10H", " 7♥; 10♥ ", "7♡\t10♡", "7♥\ufe0f t♥\ufe0f", "\ufeff7h\r\n10h"]
)
def test_cards_are_read_as_people_type_them(typed):
    assert names(parse_cards(typed)) == ["7h", "Th"]


@pytest.mark.parametrize(("typed", "named"), [("7h 1h", "1h"), ("7h 7♥", "7h"), ("7x", "7x")])
def test_a_bad_or_repeated_card_is_named(typed, named):
    with pytest.raises(GinError, match=named):
        parse_cards(typed)


@pytest.mark.parametrize("typed", ["BIG-GIN", "big gin", " Big_Gin\n"])
def test_big_gin_is_read_however_it_is_spelt(typed):
    assert parse_move(typed).text == "big-gin"


@pytest.mark.parametrize(
    ("house", "named"),
    [
        ({"target": 0}, "target"),
        ({"knock_limit": 11}, "knock_limit"),
        ({"gin_bonus": True}, "gin_bonus"),
        ({"gin_bonus": None}, "gin_bonus"),
        ({"oklahoma": 1}, "oklahoma"),
        ({"spades_double": "yes"}, "spades_double"),
        ({"hollywood": None}, "hollywood"),
        ({"next_dealer": "me"}, "next_dealer"),
        ({"jokers": 2}, "jokers"),
        ({"preset": "texas"}, "texas"),
    ],
)
def test_a_rule_outside_its_range_is_named(house, named):
    with pytest.raises(GinError, match=named):
        parse_rules(house)


@pytest.mark.parametrize(
    ("layout", "kind", "points"),
    [
        ("9s Ts Js / 9c Tc Jc / 9h Th Jh", "undercut", 27),
        ("9s 9c 9h / Ts Tc Th / Js Jc Jh", "knock", 16),
    ],
)
def test_the_knockers_layout_decides_the_layoffs(layout, kind, points):
    game = played(
        dealt(SQUARE, AGAINST_SQUARE, "5c 6d"), "pass", "pass", "draw", f"knock 6d / {layout}"
    )
    assert (game.hand.result.kind, game.hand.result.points) == (kind, points)


def test_with_no_layout_named_a_knock_invites_the_fewest_points():
    def first(discards):
        return names(knock_layouts(parse_cards(SQUARE), parse_cards(discards))[0][0])

    assert first("") == ["9c", "9h", "9s"]
    assert first("8c 8h 8s Qc Qh") == ["9c", "Tc", "Jc"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("knock 6d / 9s Ts Js", "leaves 61 deadwood"),
        ("knock 6d / 9s Ts Jc", "neither a set nor a run"),
        ("knock 6d / 8s 9s Ts", "8s, which you don't hold"),
        ("knock 6d / 9s Ts Js / 9s 9c 9h", "9s is there twice"),
        ("big-gin", "all eleven"),
    ],
)
def test_a_false_knock_says_what_is_wrong(move, why):
    with pytest.raises(GinError, match=why):
        played(dealt(SQUARE, AGAINST_SQUARE, "5c 6d"), "pass", "pass", "draw", move)


def test_the_card_just_taken_cannot_be_knocked_with_but_may_complete_big_gin():
    game = played(dealt(GIN, JUNK, "Js"), "take")
    with pytest.raises(IllegalMove, match="just took"):
        played(game, "knock Js")
    assert played(game, "big-gin").hand.result.points == 67 + 31


@pytest.mark.parametrize(
    ("upcard", "limit", "points"), [("Ad", 0, 92), ("4s", 4, 184), ("Kh", 10, 92)]
)
def test_the_oklahoma_upcard_sets_the_limit_and_a_spade_doubles(upcard, limit, points):
    game = dealt(GIN, JUNK, upcard, "Qd", oklahoma=True)
    assert view_of(game, 1).knock_limit == limit
    assert played(game, "pass", "pass", "draw", "knock Qd").scores == (points, 0)


@pytest.mark.parametrize(
    ("house", "upcard", "limit", "points"),
    [
        ({"spades_double": True}, "4s", 10, 184),
        ({"spades_double": True}, "4d", 10, 92),
        ({"spades_double": False, "oklahoma": True}, "4s", 4, 92),
        ({"preset": "straight"}, "4s", 0, 92),
    ],
)
def test_spades_double_with_or_without_oklahoma(house, upcard, limit, points):
    game = dealt(GIN, JUNK, upcard, "Qd", **house)
    assert view_of(game, 1).knock_limit == limit
    assert played(game, "pass", "pass", "draw", "knock Qd").scores == (points, 0)


def test_a_hand_is_void_after_the_discard_that_follows_the_fiftieth_take():
    game = dealt(GIN, JUNK, "Qd")
    for _ in range(50):
        assert game.turn is not None
        game = played(game, "take")
        game = game.play(view_of(game, game.turn).legal[0])
    assert (game.hand.result.kind, game.scores, game.dealer) == ("void", (0, 0), 1)


@pytest.mark.parametrize(
    ("rule", "dealers"), [("alternate", [1, 1]), ("winner", [0, 1]), ("loser", [1, 0])]
)
def test_the_deal_moves_as_the_rules_say(rule, dealers):
    rules = parse_rules({"next_dealer": rule})
    assert [next_dealer(rules, 0, winner) for winner in (0, 1)] == dealers


def test_under_classic_rules_the_first_to_the_target_can_lose_on_totals():
    final = tally(PRESETS["classic"], (100, 95), (2, 8))
    assert (final.winner, final.totals) == (1, (240, 255))


def test_a_tie_on_totals_goes_to_whoever_reached_the_target():
    final = tally(PRESETS["classic"], (80, 100), (8, 2))
    assert (final.winner, final.totals) == (1, (240, 240))


def test_the_deck_is_the_cards_sorted_by_their_hashes():
    wanted = sorted(
        NAMES.values(), key=lambda card: hashlib.sha256(f"ab:Cut::{card}".encode()).hexdigest()
    )
    assert [NAMES[card] for card in shuffled("ab", ("Cut", ""))] == wanted
