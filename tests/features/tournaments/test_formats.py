"""Each format over 2 to 33 players, with withdrawals and no-shows."""

import random
from collections import Counter
from itertools import combinations, pairwise

import networkx
import pytest

from ginrummy.features.tournaments.formats import rounds, swiss
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import Format, Outcome, Pairing
from tests.features.tournaments.rounds import started, with_round, without

SIZES = range(2, 34)
# The chance of each mishap, for each game or player in each round.
MISHAPS = (0, 0.04, 0.25)


def result(pairing, rng, mishaps):
    if pairing.outcome:
        return pairing
    if rng.random() < mishaps:
        return pairing.decided(Outcome.NO_SHOW, rng.choice([*pairing.players, None]))
    points = rng.choice([0, 50, 100]), rng.choice([0, 50, 100])  # few values, so that some tie
    return pairing.decided(Outcome.PLAYED, rng.choice(pairing.players))._replace(points=points)


def played(form, size, mishaps, planned_rounds=None, seed=0):
    """The tournament before each round with that round's pairings, and the finished one."""
    rng, history = random.Random(f"{size} {mishaps} {seed}"), []
    tournament = started(form, size, planned_rounds)
    while not rounds.is_last(tournament):
        assert len(history) < tournament.planned_rounds
        pairings = rounds.following(tournament)
        history.append((tournament, pairings))
        tournament = with_round(tournament, [result(each, rng, mishaps) for each in pairings])
        tournament = without(tournament, {n for n in range(size) if rng.random() < mishaps / 2})
    return history, tournament


@pytest.fixture(scope="module")
def evenings():
    return {
        form: [played(form, size, mishaps) for size in SIZES for mishaps in MISHAPS]
        for form in Format
    }


def seated(pairings):
    return sorted(player for pairing in pairings for player in pairing.players)


def meetings(tournament):
    return Counter(frozenset(pairing.players) for pairing in tournament.pairings)


def wins_in(tournament):
    return Counter(pairing.winner for pairing in tournament.pairings)


def merit(tournament, wins, player):
    """Worked out afresh, from the rules as a player is told them."""
    own = [pairing for pairing in tournament.pairings if player in pairing.players]
    if tournament.format is Format.KNOCKOUT:
        return (own[-1].round + (own[-1].winner == player),)
    if tournament.format is Format.SWISS:
        games = [pairing for pairing in own if pairing.outcome is Outcome.PLAYED]
        second = sum(wins[other] for other in seated(games) if other != player)
        second += (len(tournament.rounds) - len(games)) * wins[player]
    else:
        beaten = seated(pairing for pairing in own if pairing.winner == player)
        second = sum(wins[other] == wins[player] for other in beaten if other != player)
    return wins[player], second, sum(each.points[each.players.index(player)] for each in own)


@pytest.mark.parametrize("form", Format)
def test_nobody_plays_twice_at_once_or_after_leaving_and_a_bye_is_a_win(evenings, form):
    for history, _ in evenings[form]:
        for before, pairings in history:
            players = seated(pairings)
            assert players == sorted(set(players) & set(before.remaining))
            assert players
            assert form is Format.KNOCKOUT or players == before.remaining
            for pairing in pairings:
                assert pairing.winner == (pairing.players[0] if len(pairing.players) == 1 else None)


@pytest.mark.parametrize("form", Format)
def test_the_standings_follow_from_the_results(evenings, form):
    for _, tournament in evenings[form]:
        if form is Format.ROUND_ROBIN and len(tournament.remaining) < len(tournament.entrants):
            continue  # test_standings.py has those
        rows, wins = standings(tournament), wins_in(tournament)
        merits = [merit(tournament, wins, row.number) for row in rows]
        assert sorted(row.number for row in rows) == list(range(len(tournament.entrants)))
        assert all(higher >= lower for higher, lower in pairwise(merits))
        games = Counter(seated(tournament.pairings))
        for row, own in zip(rows, merits, strict=True):
            assert row.place == 1 + sum(other > own for other in merits)
            assert row.wins == wins[row.number]
            assert row.games == games[row.number]


def test_in_a_round_robin_those_who_stay_meet_each_other_once(evenings):
    for _, tournament in evenings[Format.ROUND_ROBIN]:
        met = meetings(tournament)
        assert all(met[frozenset(pair)] == 1 for pair in combinations(tournament.remaining, 2))
        if len(tournament.remaining) == (size := len(tournament.entrants)):
            assert [met[frozenset([player])] for player in range(size)] == [size % 2] * size


def test_in_a_knockout_exactly_the_winners_go_on(evenings):
    for history, _ in evenings[Format.KNOCKOUT]:
        assert seated(history[0][1]) == history[0][0].remaining
        for before, pairings in history[1:]:
            winners = {pairing.winner for pairing in before.rounds[-1]}
            assert seated(pairings) == sorted(winners & set(before.remaining))


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_with_no_mishap_has_one_winner_and_byes_only_at_first(size):
    _, tournament = played(Format.KNOCKOUT, size, 0)
    assert sum(len(pairing.players) == 2 for pairing in tournament.pairings) == size - 1
    assert all(len(each.players) == 2 for each in tournament.pairings if each.round > 1)
    first, second, *_ = standings(tournament)
    assert (first.number, second.place) == (tournament.pairings[-1].winner, 2)


def could_avoid_repeats(tournament):
    players, met = tournament.remaining, meetings(tournament)
    graph = networkx.Graph(pair for pair in combinations(players, 2) if not met[frozenset(pair)])
    if len(players) % 2:
        graph.add_edges_from((player, "bye") for player in players if not met[frozenset([player])])
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) >= len(players)


def test_a_swiss_repeats_a_pairing_or_a_bye_only_when_it_must(evenings):
    long = [played(Format.SWISS, size, 0.04, min(size + 1, 20)) for size in (*range(2, 14), 21)]
    forced = 0
    for history, _ in evenings[Format.SWISS] + long:
        for before, pairings in history:
            assert sum(len(pairing.players) == 1 for pairing in pairings) <= 1
            if meetings(before).keys() & {frozenset(pairing.players) for pairing in pairings}:
                assert not could_avoid_repeats(before)
                forced += 1
    assert forced


@pytest.mark.parametrize("size", range(3, 9))
def test_a_small_swiss_can_go_on_until_everyone_has_met(size):
    for seed in range(8):
        _, tournament = played(Format.SWISS, size, 0, size - 1 + size % 2, seed)
        assert set(meetings(tournament).values()) == {1}


@pytest.mark.parametrize("size", [4, 8, 16, 32])
def test_a_swiss_pairs_like_scores_so_that_one_player_ends_unbeaten(size):
    history, tournament = played(Format.SWISS, size, 0)
    assert [row.wins for row in standings(tournament)].count(len(history)) == 1


def test_a_swiss_looks_further_down_the_order_when_neighbours_have_all_met():
    tournament = started(Format.SWISS, 12)
    first = [Pairing(1, n, (2 * n, 2 * n + 1)).decided(Outcome.NO_SHOW, None) for n in range(6)]
    boards = swiss.boards(with_round(tournament, first), nearest=1)
    assert len(boards) == 6
    assert not set(boards) & {pairing.players for pairing in first}
