"""Running a pinned site's tournament, in which the stronger player always wins."""

from tests.support.client import HTTP
from tests.support.waiting import until


class Tournament:
    def __init__(self, clients, id, organiser, players):
        """`players` are names, the strongest first."""
        self.path, self._players = f"/events/{id}", players
        self._clients, self._organiser = clients, clients[organiser]

    def read(self):
        return self._organiser.ok("GET", self.path)

    def organise(self, action, **body):
        self._organiser.ok("POST", f"{self.path}/{action}", body)

    def answers(self):
        csv = HTTP.get(f"{self._organiser.server.url}/api{self.path}/standings.csv")
        return {"event": self.read(), "csv": csv.text}

    def games(self):
        """Once a round is open: its games in play, as tables and names. None if it is over."""
        tournament = until(self._when_no_round_is_due)
        names = {each["player"]["id"]: each["player"]["name"] for each in tournament["standings"]}
        return {
            each["table"]: [names[player] for player in each["players"]]
            for each in _in_play(tournament)
        }

    def _when_no_round_is_due(self):
        tournament = self.read()
        return tournament if _in_play(tournament) or tournament["status"] != "playing" else None

    def decide(self, games):
        """Each is dealt, so that it counts as a game, and then the weaker player resigns."""
        for table_id, names in games.items():
            for client in (self._clients[name] for name in names):
                if "ready" in client.table(table_id)["view"]["legal"]:
                    client.move(table_id, "ready")
            self._clients[max(names, key=self._players.index)].move(table_id, "resign")

    def finish(self):
        tournament = self.read()
        if tournament["held"]:
            self.organise("resume")
        if tournament["status"] == "open":
            self.organise("start")
        while games := self.games():
            self.decide(games)
        tournament = self.read()
        assert tournament["status"] == "finished"
        return tournament


def _in_play(tournament):
    return [
        each for pairings in tournament["rounds"] for each in pairings if each["outcome"] is None
    ]
