"""Places under byes, withdrawals and removals."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import Departure, Format, Outcome, Pairing
from tests.features.tournaments.rounds import started, with_round, without
from tests.features.tournaments.test_formats import played


def decide(pairing, draw, results):
    if pairing.outcome:
        return pairing
    names = [draw[number] for number in pairing.players]
    winner, points = results[frozenset(names)]
    decided = pairing.decided(Outcome.PLAYED, draw.index(winner))
    return decided._replace(points=tuple(points[name] for name in names))


def round_robin(draw, results, leaves_after, departure=Departure.WITHDREW):
    """The standings by name. `results` has the winner and each one's points, for every pair.

    `leaves_after` has how many games each leaver stays for. They go once the next round has opened,
    as people do, and so forfeit its game.
    """
    tournament, games = started(Format.ROUND_ROBIN, len(draw)), dict.fromkeys(draw, 0)
    while not rounds.is_last(tournament):
        gone = {draw.index(name) for name, count in leaves_after.items() if games[name] >= count}
        pairings = []
        for pairing in rounds.following(tournament):
            names = [draw[number] for number in pairing.players]
            if pairing.outcome:
                pairings.append(pairing)
            elif gone.intersection(pairing.players):
                stayer = next(iter(set(pairing.players) - gone), None)
                pairings.append(pairing.decided(Outcome.FORFEIT, stayer))
            else:
                pairings.append(decide(pairing, draw, results))
                games.update({name: games[name] + 1 for name in names})
        tournament = without(with_round(tournament, pairings), gone, departure)
    return {draw[row.number]: row for row in standings(tournament)}


def beats(*games):
    """Each is the initials of a winner and a loser."""
    return {frozenset(game): (game[0], {game[0]: 100, game[1]: 0}) for game in games}


def random_results(names, rng):
    return {
        frozenset(pair): (rng.choice(pair), {name: rng.choice([0, 50, 100]) for name in pair})
        for pair in combinations(names, 2)
    }


def places(rows):
    return {name: row.place for name, row in rows.items()}


def test_a_loss_to_a_player_who_then_withdraws_does_not_cost_the_round_robin():
    results = beats("DA", "AB", "AC", "EA", "BC", "BE", "CE")
    rows = round_robin("BCDAE", results, {"D": 1})
    assert (rows["D"].wins, rows["A"].wins) == (1, rows["B"].wins)
    assert places(rows) == {"A": 1, "B": 2, "C": 3, "E": 4, "D": None}
    assert list(rows)[-1] == "D"


@pytest.mark.parametrize("size", range(4, 12))
def test_nobodys_place_in_a_round_robin_depends_on_whether_they_met_an_early_leaver(size):
    rng, names = random.Random(size), list(range(size))
    for _ in range(12):
        results = random_results(names, rng)
        leavers = rng.sample(names, rng.randint(1, min(3, size - 3)))
        stayers = [name for name in names if name not in leavers]
        expected = places(round_robin(stayers, results, {})) | dict.fromkeys(leavers)
        for _ in range(4):
            stays = {name: rng.randint(0, (size - 2) // 2) for name in leavers}
            rows = round_robin(rng.sample(names, size), results, stays, rng.choice([*Departure]))
            assert places(rows) == expected
            assert set(list(rows)[len(stayers) :]) == set(leavers)


def test_one_who_leaves_after_half_keeps_a_place_and_those_yet_to_meet_them_win():
    rows = round_robin("BCDAE", beats("DA", "DB", "AB", "AC", "AE", "BC", "BE", "CE"), {"D": 2})
    wins = {name: row.wins - 1 for name, row in rows.items()}  # less the bye that each is due
    assert wins == {"A": 3, "B": 2, "C": 2, "D": 2, "E": 1}
    assert (rows["D"].place, rows["C"].tie_break) == (2, 1)


@pytest.mark.parametrize(("came", "place"), [(True, 1), (False, None)])
def test_a_no_show_is_one_of_the_games_only_of_the_player_who_came(came, place):
    tournament = started(Format.ROUND_ROBIN, 4)
    for _ in range(2):
        pairings = rounds.following(tournament)
        winners = [0 if came and 0 in each.players else None for each in pairings]
        decided = [p.decided(Outcome.NO_SHOW, w) for p, w in zip(pairings, winners, strict=True)]
        tournament = with_round(tournament, decided)
    assert {row.number: row.place for row in standings(without(tournament, {0}))}[0] == place


def test_leaving_after_the_last_game_costs_nothing_wherever_the_draw_put_the_bye():
    rng, names = random.Random(1), list("ABCDE")
    for _ in range(30):
        results, draw = random_results(names, rng), rng.sample(names, 5)
        whole = round_robin(draw, results, {})
        # The last of the draw has the bye in the last round, and has gone by then.
        tournament = started(Format.ROUND_ROBIN, 5)
        for number in range(5):
            tournament = without(tournament, {4} if number == 4 else set())
            tournament = with_round(
                tournament, [decide(each, draw, results) for each in rounds.following(tournament)]
            )
        assert standings(tournament) == list(whole.values())


def test_a_removed_players_games_count_for_nobody_however_many_were_played():
    results = beats("DA", "DC", "DE", "AB", "AC", "EA", "BC", "BE", "CE", "DB")
    rows = round_robin("BCDAE", results, {"D": 3}, Departure.REMOVED)
    assert places(rows) == {"A": 1, "B": 2, "C": 3, "E": 4, "D": None}


@pytest.mark.parametrize("form", Format)
def test_a_removed_leader_has_no_place_and_is_last_and_the_places_close_up(form):
    for size in range(3, 12):
        _, tournament = played(form, size, 0)
        leader = standings(tournament)[0].number
        *others, last = standings(without(tournament, {leader}, Departure.REMOVED))
        assert (last.number, last.place, others[0].place) == (leader, None, 1)
        assert all(row.place <= position for position, row in enumerate(others, start=1))


def tie_breaks(tournament):
    return {row.number: row.tie_break for row in standings(tournament)}


def swiss(size, *games_by_round):
    """Each game is a winner and a loser, or one player with a bye."""
    tournament = started(Format.SWISS, size, len(games_by_round))
    for number, games in enumerate(games_by_round, start=1):
        pairings = [
            Pairing(number, board, game).decided(
                Outcome.PLAYED if game[1:] else Outcome.BYE, game[0]
            )
            for board, game in enumerate(games, start=1)
        ]
        tournament = with_round(tournament, pairings)
    return tournament


def test_of_two_who_win_every_round_of_a_swiss_the_one_with_the_bye_is_not_behind():
    tournament = swiss(5, [(0,), (1, 2), (3, 4)], [(0, 3), (1, 4), (2,)], [(0, 2), (1, 3), (4,)])
    assert [(row.number, row.tie_break) for row in standings(tournament)[:2]] == [(0, 5), (1, 3)]


@pytest.mark.parametrize("walkover", [Outcome.BYE, Outcome.NO_SHOW, Outcome.FORFEIT])
def test_in_a_swiss_a_bye_is_never_worse_than_a_win_over_an_opponent_with_no_more_wins(walkover):
    compared = 0
    for size in range(4, 12):
        _, tournament = played(Format.SWISS, size, 0.1)
        wins = {row.number: row.wins for row in standings(tournament)}
        for game in tournament.pairings:
            if game.outcome is not Outcome.PLAYED:
                continue
            [loser] = set(game.players) - {game.winner}
            players = (game.winner,) if walkover is Outcome.BYE else game.players
            instead = game._replace(players=players).decided(walkover, game.winner)
            changed = [[instead if p == game else p for p in each] for each in tournament.rounds]
            if wins[loser] <= wins[game.winner]:
                with_bye = tie_breaks(replace(tournament, rounds=changed))
                assert with_bye[game.winner] >= tie_breaks(tournament)[game.winner]
                compared += 1
    assert compared > 40
