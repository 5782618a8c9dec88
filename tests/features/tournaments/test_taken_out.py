from tests.support.client import Client
from tests.support.server import Server

WITHOUT = "from ginrummy import features; features.NAMES.remove('tournaments')"


def test_a_game_that_ends_while_tournaments_are_taken_out_counts_once_they_are_back(tmp_path):
    with Server(tmp_path) as server:
        ann, ben = Client(server), Client(server)
        ann.token = ann.ok("POST", "/accounts", {"name": "Ann", "password": "long enough"})["token"]
        at = "/events/" + ann.ok("POST", "/events", {"name": "Cup", "format": "knockout"})["id"]
        for client in (ann, ben):
            client.ok("POST", f"{at}/join")
        [[game]] = ann.ok("POST", f"{at}/start")["rounds"]
    with Server(tmp_path, prelude=WITHOUT) as server:
        Client(server, token=ben.token).move(game["table"], "resign")
    with Server(tmp_path) as server:
        shown = Client(server, token=ann.token).ok("GET", at)
        assert shown["standings"][0]["player"]["name"] == "Ann"
        assert shown["rounds"][0][0]["outcome"] == "forfeit"
