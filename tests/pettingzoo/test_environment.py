import copy
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from ginrummy import Card, GinError, load_game, new_game
from ginrummy.pettingzoo import ACTIONS, env, observe
from tests.library.test_games import hasty

DECK = [Card(rank + suit) for suit in "cdhs" for rank in "A23456789TJQK"]
KINDS = [
    {},
    {"rules": "oklahoma", "episode": "game", "max_hands": 2},
    {"rules": {"target": 20}, "episode": "game", "opponent": "beginner"},
    {"opponent": "expert", "render_mode": "ansi"},
]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("options", KINDS)
def test_pettingzoos_own_tests_pass(options):
    api_test(env(**options), num_cycles=300)
    seed_test(lambda: env(**options), num_cycles=100)


def play(table, choose):
    """Yields each agent with its observation, before it moves."""
    for agent in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            return
        yield agent, observation
        table.step(ACTIONS.index(choose(table.game.view(table.game.turn))))


def mostly_hasty(random):
    return lambda view: random.choice(view.legal) if random.random() < 0.3 else hasty(view)


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


def as_documented(view):
    own, other = view.seat, 1 - view.seat
    thrown = [{move.card for seat, move in view.history if seat == each} for each in (own, other)]
    pile, taken = [view.upcard], set()
    for seat, move in view.history:
        if move == "take":
            card = pile.pop()
            taken |= {card} if seat == own else set()
        elif move.card:
            pile.append(move.card)
    rows = [view.cards, view.discards[-1:], view.discards, taken & set(view.cards), view.theirs]
    rows += [*thrown, [view.upcard]]
    return [
        *(card in row for row in rows for card in DECK),
        *(view.stock, view.knock_limit, view.doubled, view.dealer == own, view.rules["target"]),
        *(view.scores[own], view.scores[other], view.hands_won[own], view.hands_won[other]),
    ]


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.booleans())
def test_an_observation_is_what_the_docs_say_of_the_view(seed, hollywood):
    rules = {"preset": "oklahoma", "target": 40, "hollywood": hollywood}
    table = env(rules, episode="game", max_hands=3)
    table.reset(seed=seed)
    assert table.game == new_game(rules, seed=seed)
    for _ in play(table, mostly_hasty(Random(seed))):
        for seat, agent in enumerate(table.agents):
            view, observation = table.game.view(seat), table.observe(agent)
            assert observation["observation"].tolist() == as_documented(view)
            assert {ACTIONS[n] for n in observation["action_mask"].nonzero()[0]} == set(view.legal)
            assert same(observation, observe(view))


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_games_that_differ_only_in_hidden_cards_give_the_same_observation(seed):
    random, table = Random(seed), env()
    table.reset(seed=seed)
    for _, observation in play(table, mostly_hasty(random)):
        seat, record = table.game.turn, table.game.record()
        view, [hand] = table.game.view(seat), record["hands"]
        shown = {view.upcard, *view.cards, *(move.card for _, move in view.history)}
        hidden = [card for card in DECK if card not in shown]
        swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        hand["deck"] = [swap.get(card, card) for card in hand["deck"].split()]
        assert same(observe(load_game(record).view(seat)), observation)


def test_a_hand_is_rewarded_by_its_points_and_a_game_by_one():
    for episode in ("hand", "game"):
        table = env({"target": 60}, episode=episode)
        table.reset(seed=1)
        list(play(table, hasty))
        [first, *_], final = table.game.results, table.game.final
        winner, reward = (first.winner, first.points) if episode == "hand" else (final.winner, 1)
        assert table.rewards == {f"player_{winner}": reward, f"player_{1 - winner}": -reward}
        assert all(table.terminations.values())
        assert same(table.observe("player_0"), observe(table.game.view(0)))


def test_a_hollywood_episode_is_the_whole_match_and_is_rewarded_by_the_sum():
    table = env({"preset": "hollywood", "target": 20}, episode="game")
    table.reset(seed=2)
    for agent, observation in play(table, hasty):
        assert table.observation_space(agent).contains(observation)
    winner, last = table.game.final.winner, table.game.games[-1].final
    assert winner != last.winner
    assert table.rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}


def test_a_game_in_which_nobody_knocks_is_truncated():
    table = env(episode="game", max_hands=2)
    table.reset(seed=1)
    list(play(table, lambda view: view.legal[0]))
    assert (len(table.game.results), set(table.rewards.values())) == (2, {0})
    assert all(table.truncations.values())
    assert not any(table.terminations.values())


def test_an_illegal_action_changes_nothing_and_a_copy_goes_its_own_way():
    table = env()
    with pytest.raises(GinError, match="call reset"):
        table.step(0)
    table.reset(seed=1)
    before = table.last()[0]
    for action in (ACTIONS.index("draw"), -1, 108, None, "take", 104.0):
        with pytest.raises(GinError):
            table.step(action)
    twin = copy.deepcopy(table)
    twin.step(np.int64(ACTIONS.index("take")))
    assert twin.last()[0]["observation"][:52].sum() == 11
    assert same(table.last()[0], before)


def test_an_opponent_is_no_agent_and_its_illegal_move_ends_the_episode():
    table = env(opponent=lambda view: "pass")
    table.reset(seed=2)
    with pytest.raises(GinError, match="no agent 'player_1'"):
        table.observe("player_1")
    table.step(ACTIONS.index("take"))
    with pytest.raises(GinError, match="The opponent answered 'pass'"):
        table.step(ACTIONS.index("discard Qh"))
    assert table.agents == []
