"""A night with real cards, over HTTP."""

import pytest

from tests.features.tournaments.test_routes import sign_up
from tests.support.client import Client, refusal

WON = [100, 40]
LOST = [40, 100]


class Night:
    def __init__(self, organiser, form, typed="", phones=0, **options):
        self.organiser, self.phones = organiser, {}
        body = {"name": "Friday", "format": form, "cards": "real", **options}
        self.path = f"/events/{organiser.ok('POST', '/events', body)['id']}"
        if typed:
            self.do("entrants", names=typed.replace(" ", "\n"))
        for number in range(phones):
            self.join(f"Phone {number}")

    def join(self, name):
        phone = Client(self.organiser.server, name)
        standings = phone.ok("POST", f"{self.path}/join", {})["standings"]
        players = (row["player"] for row in standings if row["player"]["kind"] == "guest")
        self.phones[next(each["id"] for each in players if each["name"] == name)] = phone
        return phone

    def ask(self, action, by=None, **body):
        return (by or self.organiser).ask("POST", f"{self.path}/{action}", body)

    def do(self, action, by=None, **body):
        return (by or self.organiser).ok("POST", f"{self.path}/{action}", body)

    def shown(self):
        return self.organiser.ok("GET", self.path)

    def pair(self, game):
        return [self.phones[player] for player in game["players"]]

    def play_round(self):
        """The first seat wins each game."""
        rounds = self.shown()["rounds"]
        results = [
            {"board": game["board"], "points": WON} for game in rounds[-1] if not game["outcome"]
        ]
        return self.do(f"rounds/{len(rounds)}/results", results=results)


@pytest.fixture
def night(server):
    return lambda *args, **options: Night(sign_up(Client(server)), *args, **options)


def rows(event):
    return {row["player"]["name"]: row for row in event["standings"]}


def message(response):
    return response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("form", "rounds", "games"), [("round-robin", 5, 10), ("swiss", 3, 6), ("knockout", 3, 4)]
)
def test_each_format_is_played_with_no_table_and_no_clock(night, form, rounds, games):
    friday = night(form, "Ann Bob Cy Di", phones=1, move_seconds=30)
    assert friday.do("start")["move_seconds"] is None
    for number in range(1, rounds + 1):
        assert len(friday.shown()["rounds"]) == number
        event = friday.play_round()
    assert event["status"] == "finished"
    assert {game["table"] for each in event["rounds"] for game in each} == {None}
    assert sum(row["points"] for row in event["standings"]) == games * sum(WON)
    assert rows(event)["Ann"]["player"]["kind"] == "typed"


def test_players_send_results_and_only_the_organiser_goes_on(night):
    friday = night("swiss", phones=4, rounds=1)
    [[game, other]] = friday.do("start")["rounds"]
    (first, second), (third, _) = friday.pair(game), friday.pair(other)
    place = {"round": 1, "board": 1}
    assert refusal(friday.ask("results", third, **place, points=WON)) == (403, "not-allowed")
    assert refusal(friday.ask("results", first, **place, winner=None)) == (403, "not-allowed")
    friday.do("resume")  # too early, so it is not remembered
    friday.do("results", first, **place, points=WON)
    friday.do("results", second, **place, winner=game["players"][0])
    event = friday.do("results", third, round=1, board=2, points=[55, 101])
    assert (event["status"], event["held"]) == ("playing", True)
    assert [row["points"] for row in event["standings"]] == [101, 100, 55, 40]
    assert friday.do("resume")["status"] == "finished"
    friday.do("results", first, **place, points=WON)  # as a phone that had no answer would
    assert refusal(friday.ask("results", second, **place, points=LOST)) == (409, "not-now")


def test_two_different_results_go_to_the_organiser(night):
    friday = night("swiss", phones=2, rounds=2)
    [[game]] = friday.do("start")["rounds"]
    (first, second), place = friday.pair(game), {"round": 1, "board": 1}
    friday.do("results", first, **place, points=[100, 4])
    assert friday.do("results", second, **place, points=WON)["rounds"][0][0]["disputed"]
    assert friday.do("results", first, **place, points=WON)["rounds"][0][0]["outcome"] == "played"
    friday.do("results", second, **place, points=LOST)
    friday.do("withdraw", second)  # which settles nothing
    [[disputed]] = friday.do("resume")["rounds"]
    assert (disputed["outcome"], disputed["winner"]) == (None, None)
    assert disputed["disputed"] == [
        {"by": player, "winner": player, "points": points}
        for player, points in zip(game["players"], (WON, LOST), strict=True)
    ]
    friday.do("hold")
    event = friday.do("results", **place, points=LOST)
    assert (event["status"], event["rounds"][0][0]["disputed"]) == ("playing", None)
    assert refusal(friday.ask("results", first, **place, points=WON)) == (409, "not-now")


def test_a_round_is_taken_whole_or_not_at_all(night):
    friday = night("swiss", "Ann Bob Cy Di")
    before = friday.do("start")
    first, second = before["rounds"][0][1]["players"]
    for fault, words in [
        ({"winner": second, "points": WON}, "Table 2: The winner can’t have fewer"),
        ({"winner": None, "points": WON}, "Table 2: If both lose"),
        ({"points": [50, 50]}, "Table 2: Say who won"),
        ({}, "Table 2: Say who won"),
        ({"board": 1, "points": WON}, "Table 1: That game is in the list twice"),
        ({"board": 3, "winner": first}, "Table 3: That round has no such game"),
        ({"points": [100, -1]}, "greater than or equal to 0"),
    ]:
        results = [{"board": 1, "points": WON}, {"board": 2} | fault]
        assert words in message(friday.ask("rounds/1/results", results=results))
    assert friday.shown() == before


def test_a_wrong_result_is_corrected_and_the_next_round_drawn_again(night):
    friday = night("swiss", "Ann Bob Cy Di")
    [[game, other]] = friday.do("start")["rounds"]
    drawn = friday.play_round()["rounds"][1]
    assert friday.do("results", round=1, board=1, points=LOST)["rounds"][1] == drawn
    leaders = friday.do("rounds/2/redraw")["rounds"][1][0]
    assert set(leaders["players"]) == {game["players"][1], other["players"][0]}
    assert not friday.do("results", round=2, board=1, points=WON)["can_redraw"]
    assert refusal(friday.ask("rounds/2/redraw")) == (409, "not-now")
    assert friday.play_round()["standings"][0]["points"] == 200

    event = friday.do("results", round=2, board=1, points=[120, 40])
    assert (event["status"], event["standings"][0]["points"]) == ("finished", 220)
    event = friday.do("results", round=2, board=1, winner=leaders["players"][1])
    assert event["standings"][0]["player"]["id"] == leaders["players"][1]
    assert event["rounds"][1][0]["points"] == [0, 0]


def test_a_correction_mends_a_knockout_until_the_next_game_has_a_result(night):
    friday = night("knockout", "Ann Bob Cy Di")
    [semifinals] = friday.do("start")["rounds"]
    friday.play_round()
    swapped = [{"board": board, "points": LOST} for board in (1, 2)]
    [final] = friday.do("rounds/1/results", results=swapped)["rounds"][1]
    assert final["players"] == [game["players"][1] for game in semifinals]
    friday.play_round()
    assert friday.do("rounds/1/results", results=swapped)["status"] == "finished"
    assert refusal(friday.ask("results", round=1, board=1, points=WON)) == (409, "not-now")


def test_one_who_goes_home_keeps_a_place_and_one_who_is_removed_does_not(night):
    friday = night("swiss", "Ann Bob Cy Di", rounds=3)
    friday.do("start")
    (gone, _), (removed, _) = (game["players"] for game in friday.play_round()["rounds"][1])
    stranger = Client(friday.organiser.server)
    assert refusal(friday.ask("withdraw", stranger, player=gone)) == (403, "not-allowed")
    friday.do("withdraw", player=gone)
    event = friday.do("remove", player=removed)
    assert [game["outcome"] for game in event["rounds"][-1]] == ["forfeit", "forfeit"]
    places = {row["player"]["id"]: row["place"] for row in event["standings"]}
    assert (bool(places[gone]), places[removed]) == (True, None)
    assert friday.do("entrants", names="Ann\nBob\nCy\nDi") == event


def test_a_list_enters_nobody_twice_and_nobody_at_all_if_a_line_is_refused(night):
    friday = night("knockout", "Dana")
    friday.join("Bob Ray")
    event = friday.do("entrants", names="Ann Lee\nANN  LEE\nbob ray\n=1+1")
    assert list(rows(event)) == ["Dana", "Bob Ray", "Ann Lee", "=1+1"]
    crowd = "\n".join(f"Player {number}" for number in range(125))
    for names, line in [
        ("Cy\nDan A", 2),
        ("Cy\tcy@example.org\nCy\tcy@example.com", 2),
        (crowd, 125),
    ]:
        assert message(friday.ask("entrants", names=names)).startswith(f"Line {line}: ")
    assert friday.do("entrants", names="ann lee") == event
    assert ",'=1+1," in friday.organiser.ask("GET", f"{friday.path}/standings.csv").text

    dana, bob = (f"{friday.path}/entrants/{row['player']['id']}" for row in event["standings"][:2])
    assert "Dina" in rows(friday.organiser.ok("PATCH", dana, {"name": " Dina "}))
    assert refusal(friday.organiser.ask("PATCH", dana, {"name": "ann lee"})) == (409, "name-taken")
    assert refusal(friday.organiser.ask("PATCH", bob, {"name": "Rob"})) == (403, "not-allowed")
    friday.do("start")
    assert refusal(friday.ask("entrants", names="Cy")) == (409, "not-now")


def test_the_organiser_is_told_of_someone_who_was_typed_in_and_joins_too(night):
    friday = night("swiss", "Ann Bob Cy")
    friday.join("ann")
    event = friday.shown()
    assert "“ann” was typed in" in event["warning"]
    event = friday.do("remove", player=rows(event)["Ann"]["player"]["id"])
    assert (event["warning"], list(rows(event))) == (None, ["Bob", "Cy", "ann"])


@pytest.mark.parametrize("cards", ["real", "site"])
def test_a_swiss_takes_late_arrivals_from_its_next_round(night, cards):
    friday = night("swiss", phones=3, cards=cards, rounds=2)
    removed = next(iter(friday.phones))
    friday.do("remove", player=removed)
    [drawn] = friday.do("start")["rounds"]
    assert refusal(friday.ask("join", friday.phones[removed])) == (403, "not-allowed")
    friday.join("Late")
    assert friday.shown()["rounds"] == [drawn]
    event = friday.play_round()
    game, _bye = event["rounds"][1]
    assert rows(event)["Late"]["player"]["id"] in game["players"]
    assert (len(event["standings"]), bool(game["table"])) == (3, cards == "site")
    assert "too late" in message(friday.ask("join", Client(friday.organiser.server)))
    typed = friday.ask("entrants", names="Ann")
    assert ("too late" if cards == "real" else "real cards") in message(typed)


def test_a_long_round_robin_warns_and_can_become_a_swiss(night):
    friday = night("round-robin", "Al Bo Cy Di Ed Flo Gus Hal")
    assert friday.shown()["warning"] is None
    assert "has 9 rounds" in friday.do("entrants", names="Ivy")["warning"]
    event = friday.organiser.ok("PATCH", friday.path, {"format": "swiss"})
    assert (event["warning"], event["planned_rounds"]) == (None, 4)
    friday.do("start")
    late = friday.organiser.ask("PATCH", friday.path, {"format": "knockout"})
    assert refusal(late) == (409, "not-now")


def test_an_event_has_a_date_and_a_few_words_and_is_listed_only_if_asked(night):
    friday = night("swiss", starts_at="2027-01-08T20:00+01:00", about=" Bring\na pencil. ")
    olive, member = friday.organiser, Client(friday.organiser.server)

    def listed():
        events = member.ok("GET", "/events")["events"]
        return [(each["starts_at"], each["about"]) for each in events if each["id"] in friday.path]

    assert listed() == []
    olive.ok("PATCH", friday.path, {"listed": True})
    assert listed() == [(1799434800, "Bring a pencil.")]
    for fault in ({"starts_at": "2027-01-08T20:00"}, {"about": "x" * 501}, {"name": " "}):
        assert refusal(olive.ask("PATCH", friday.path, fault)) == (422, "malformed")
    assert refusal(member.ask("PATCH", friday.path, {"listed": False})) == (403, "not-allowed")
    assert olive.ok("PATCH", friday.path, {"starts_at": 1799434860})["starts_at"] == 1799434860
    olive.ok("PATCH", friday.path, {"starts_at": None, "about": ""})
    assert listed() == [(None, "")]
