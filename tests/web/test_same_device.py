"""Two on one device: the caller holds both seats."""

import pytest

from ginrummy.bots.arena import simple
from ginrummy.engine.record import parse_record
from ginrummy.engine.view import parse_view
from tests.support.client import Client, next_message, quick_move, refusal, send


def test_a_game_is_shown_for_the_seat_that_is_waited_for_and_counts_for_nobody(server):
    holder = Client(server)
    id = holder.open("same-device", names=["Ann", " Ben "], rules="hollywood")
    shown = [holder.move(id, "ready")]
    [listed] = holder.ok("GET", "/me/tables")["tables"]
    assert (listed["seating"], listed["setup"]["names"]) == ("same-device", ["Ann", "Ben"])
    while shown[-1]["view"]["turn"] is not None:
        shown.append(holder.move(id, simple.choose(parse_view(shown[-1]["view"])).text))
    assert shown[-1]["view"]["legal"] == ["ready"]
    dealt = holder.move(id, "ready")["view"]
    assert (dealt["seat"], len(dealt["cards"])) == (1 - dealt["dealer"], 10)
    assert holder.move(id, "resign")["view"]["final"]["winner"] == dealt["dealer"]

    record = parse_record(holder.ok("GET", f"/tables/{id}/record"))
    seats = [table["view"]["seat"] for table in shown[:-1]]
    assert record.players == ("Ann", "Ben")
    assert seats == [game.turn for *_, game, _ in record.steps()]
    assert holder.ok("GET", "/me/games")["games"] == []
    assert holder.ok("GET", "/me/tables") == {"tables": [], "ended": []}

    assert refusal(holder.ask("POST", f"/tables/{id}/share")) == (403, "not-allowed")
    again = holder.ok("POST", f"/tables/{id}/rematch")
    assert (again["status"], again["setup"]) == ("playing", shown[0]["setup"])


def test_a_socket_follows_the_turn_and_the_player_to_move_is_the_one_who_resigns(server):
    holder = Client(server)
    id = holder.open("same-device")
    table = holder.move(id, "ready")
    with holder.socket(id) as socket:
        next_message(socket)
        while table["view"]["seat"] == 0 or not table["view"]["history"]:
            send(socket, table["version"], quick_move(table))
            table = next_message(socket)["table"]
            assert table["view"]["seat"] == table["view"]["turn"]
    assert refusal(holder.ask("GET", f"/tables/{id}/hint")) == (403, "not-allowed")
    ended = holder.move(id, "resign")
    assert ended["view"]["final"]["winner"] == 0
    assert [player["name"] for player in ended["players"]] == ["Player 1", "Player 2"]


def test_nobody_else_can_sit_there_or_watch(server):
    id, stranger = Client(server).open("same-device"), Client(server)
    assert refusal(stranger.ask("POST", f"/tables/{id}/join")) == (409, "full")
    assert refusal(stranger.ask("GET", f"/tables/{id}")) == (403, "not-seated")
    assert not stranger.ok("GET", f"/tables/{id}/preview")["watchable"]


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (["Ann"], "two names"),
        (["Ann", "Ben", "Cy"], "two names"),
        (["Ann", " ANN"], "must differ"),
        (["", "player 1"], "must differ"),
        (["Ann", "B" * 25], "1 to 24"),
        (["Ann", "B\u202en"], "U+202E"),
    ],
)
def test_names_that_would_not_do_are_refused_with_the_reason(server, names, why):
    answer = Client(server).ask("POST", "/tables", {"opponent": "same-device", "names": names})
    assert refusal(answer) == (422, "malformed")
    assert why in answer.json()["error"]["message"]
