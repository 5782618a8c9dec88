import json

import pytest

from ginrummy import GinError, load_view, new_game
from ginrummy.values.view import engine_view
from tests.library.test_games import hasty

START = engine_view((game := new_game(seed=2)).view(game.turn)).to_json()


@pytest.mark.parametrize("preset", ["oklahoma", "hollywood"])
def test_each_view_of_a_game_is_loaded_as_the_library_gives_it(preset):
    game = new_game({"preset": preset, "target": 20}, seed=1)
    while game.final is None:
        for view in map(game.view, (0, 1)):
            assert load_view(json.dumps(engine_view(view).to_json())) == view
        game = game.play(hasty(game.view(game.turn)))
    last = load_view(engine_view(game.view(0)).to_json() | {"legal": ["ready"]})
    assert (last.turn, last.legal, last.scores) == (None, (), game.scores)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (None, "A view is a JSON object"),
        (b"[]", "A view is a JSON object"),
        ("take", "This is not JSON"),
        ({}, "The view has no"),
        (START | {"stock": 30}, '"stock" does not fit'),
        (START | {"legal": []}, '"legal" does not fit'),
        (START | {"turn": None}, "not this player's turn"),
        (START | {"upcard": None}, "not this player's turn"),
    ],
)
def test_what_is_no_view_is_refused(given, why):
    with pytest.raises(GinError, match=why):
        load_view(given)
