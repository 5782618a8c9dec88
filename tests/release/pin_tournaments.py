"""Tournaments of each format: finished, with all that can befall one, and under way."""

from tests.release.new_site import SHORT, mid_hand
from tests.release.pinned_site import play
from tests.release.tournament import Tournament

ORGANISER = "Olga"
FIELD = ["Hal", "Jo", "Kit", "Lou", "Max"]
DAY = 24 * 3600


def add_tournaments(site):
    for name in (ORGANISER, *FIELD[:2]):
        site.account(name)
    for name in FIELD[2:]:
        site.guest(name)
    for add in (_with_a_withdrawal, _with_byes, _with_a_removed_leader, _corrected, _unfinished):
        add(site)
    for name in (ORGANISER, "Max"):
        site.note_question(f"{name}'s events", name, "/me/events")


def _opened(site, label, form, players, **body):
    body = {"name": label, "format": form, "rules": SHORT, "arrival_seconds": 7 * DAY} | body
    tournament_id = site.clients[ORGANISER].ok("POST", "/events", body)["id"]
    site.tournaments[label] = {
        "id": tournament_id,
        "organiser": ORGANISER,
        "players": FIELD[:players],
    }
    tournament = Tournament(site.clients, **site.tournaments[label])
    for name in FIELD[:players]:
        site.clients[name].ok("POST", f"{tournament.path}/join", {})
    return tournament


def _started(*arguments, **body):
    tournament = _opened(*arguments, **body)
    tournament.organise("start")
    return tournament


def _split(games, name):
    """That player's game, if any, and the others."""
    own = {table_id: names for table_id, names in games.items() if name in names}
    return own, {table_id: names for table_id, names in games.items() if table_id not in own}


def _with_a_withdrawal(site):
    """Hal wins one game and leaves."""
    tournament, own = _started(site, "finished round robin, withdrawal", "round-robin", 5), {}
    while not own:
        own, others = _split(tournament.games(), "Hal")
        tournament.decide(own or others)
    site.clients["Hal"].ok("POST", f"{tournament.path}/withdraw", {})
    tournament.finish()


def _with_byes(site):
    _started(site, "finished Swiss, byes", "swiss", 5, rounds=3).finish()


def _with_a_removed_leader(site):
    """Hal wins every game, and is removed during the last round."""
    tournament = _started(site, "finished round robin, removed leader", "round-robin", 4)
    for _ in range(2):
        tournament.decide(tournament.games())
    tournament.decide(_split(tournament.games(), "Hal")[0])
    tournament.organise("remove", player=site.id_of("Hal"))
    first = tournament.finish()["standings"][0]
    assert (first["place"], first["departure"]) == (1, "removed")


def _corrected(site):
    """The games are played out, and the final is then given to its loser."""
    tournament = _started(site, "finished knockout, byes, corrected final", "knockout", 5)
    while games := tournament.games():
        for table_id, names in games.items():
            play(table_id, [site.clients[name] for name in names])
    [final] = tournament.read()["rounds"][-1]
    [loser] = set(final["players"]) - {final["winner"]}
    tournament.organise("results", round=3, board=1, winner=loser)


def _unfinished(site):
    _opened(site, "open", "swiss", 2)

    tournament = _started(site, "called off", "knockout", 2)
    tournament.games()
    tournament.organise("cancel")

    tournament = _started(site, "Swiss, held", "swiss", 4, move_seconds=3600)
    tournament.organise("hold")
    tournament.decide(tournament.games())

    tournament = _started(site, "round robin, slow", "round-robin", 4, move_seconds=DAY)
    tournament.decide(tournament.games())
    _begin(site, "event, slow", _split(tournament.games(), "Hal")[1])

    tournament = _started(site, "knockout, no clock", "knockout", 3, move_seconds=None)
    _begin(site, "event, no clock", tournament.games())


def _begin(site, label, games):
    [(table_id, names)] = games.items()
    site.note_table(label, table_id, names)
    site.play(label, mid_hand)
