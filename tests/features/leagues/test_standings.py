"""A league's table, as a function of its nights' standings and its merges."""

from ginrummy.features.leagues.model import Placing, Player, Score, merge_of
from ginrummy.features.leagues.standings import standings

ANN, ANNE, ANNIE, BEN = map(Player.typed, ["Ann", "Anne", "Annie", "Ben"])
ACCOUNT = Player("id-1", "Ann", "account")


def night(name, *rows):
    return [Placing(name, player, Score(3, wins, points)) for player, wins, points in rows]


def table(placings, *pairs):
    rows = standings(placings, [merge_of(one.id, other.id) for one, other in pairs])
    return [(row.place, row.names[0].name, *row.total) for row in rows]


def test_places_go_by_wins_and_then_points_and_equals_share_one():
    placings = night("one", (BEN, 1, 90), (ANNIE, 0, 500), (ANNE, 2, 10), (ANN, 1, 90))
    assert table([*placings, *night("two", (ACCOUNT, 1, 91))]) == [
        (1, "Anne", 3, 2, 10),
        (2, "Ann", 3, 1, 91),
        (3, "Ann", 3, 1, 90),
        (3, "Ben", 3, 1, 90),
        (5, "Annie", 3, 0, 500),
    ]


def test_a_typed_name_is_one_person_whatever_its_case_or_spacing():
    spellings = ["Jo Weiß", "JO  WEISS", "joweiß"]
    [row] = standings([night(each, (Player.typed(each), 2, 50))[0] for each in spellings], [])
    assert (row.names[0].name, row.total) == ("Jo Weiß", (9, 6, 150))
    assert row.nights == dict.fromkeys(spellings, (3, 2, 50))


def test_a_chain_of_merges_is_one_person_and_so_is_a_ring():
    placings = (
        night("one", (ANNE, 1, 1)) + night("two", (ANNIE, 1, 2)) + night("3", (ACCOUNT, 1, 4))
    )
    chain = (ANNE, ANNIE), (ANNIE, ACCOUNT)
    assert table(placings, *chain) == [(1, "Ann", 9, 3, 7)]
    assert table(placings, *chain, (ACCOUNT, ANNE)) == [(1, "Ann", 9, 3, 7)]
    assert table(placings, chain[0]) == [(1, "Anne", 6, 2, 3), (2, "Ann", 3, 1, 4)]


def test_a_name_that_has_left_the_table_joins_nobody():
    placings = night("one", (ANN, 2, 0)) + night("two", (ANNIE, 1, 0))
    assert len(table(placings, (ANN, ANNE), (ANNE, ANNIE))) == 2


def test_two_names_of_one_person_on_one_night_both_count_and_are_noted():
    placings = night("one", (ANN, 1, 5)) + night("two", (ANN, 1, 10), (ACCOUNT, 2, 20))
    [row] = standings(placings, [merge_of(ANN.id, ACCOUNT.id)])
    assert (row.total, row.nights["two"], row.doubled) == ((9, 4, 35), (6, 3, 30), ["two"])
