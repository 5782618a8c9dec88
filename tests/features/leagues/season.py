"""A league, driven over HTTP by its organiser."""

REAL = {"name": "Friday", "format": "round-robin", "cards": "real"}


class Season:
    def __init__(self, organiser):
        self.ok, self.ask = organiser.ok, organiser.ask
        self.id = self.ok("POST", "/leagues", {"name": " Winter "})["id"]
        self.path = f"/leagues/{self.id}"

    def open(self, *entrants, **terms):
        """Each entrant is a name to type, or a client who joins. Returns the event's path."""
        path = "/events/" + self.ok("POST", "/events", REAL | terms | {"league": self.id})["id"]
        for each in entrants:
            if isinstance(each, str):
                self.ok("POST", f"{path}/entrants", {"names": each})
            else:
                each.ok("POST", f"{path}/join", {})
        return path

    def night(self, winner, loser, points=(100, 40), **terms):
        path = self.open(winner, loser, **terms)
        first = self.ok("GET", path)["standings"][0]["player"]["id"]
        self.ok("POST", f"{path}/start", {})
        self.set_result(path, first, points)
        return path

    def set_result(self, path, winner, points):
        [[game]] = self.ok("GET", path)["rounds"]
        by_seat = points if game["players"][0] == winner else points[::-1]
        result = {"round": 1, "board": 1, "winner": winner, "points": by_seat}
        assert self.ok("POST", f"{path}/results", result)["status"] == "finished"

    def table(self):
        return [
            (row["place"], row["player"]["name"], row["games"], row["wins"], row["points"])
            for row in self.ok("GET", self.path)["standings"]
        ]

    def pair(self, *names):
        rows = self.ok("GET", self.path)["standings"]
        ids = {each["name"]: each["id"] for row in rows for each in [row["player"], *row["also"]]}
        return {"players": [ids[name] for name in names]}

    def merge(self, *names):
        return self.ask("POST", f"{self.path}/merges", self.pair(*names))
