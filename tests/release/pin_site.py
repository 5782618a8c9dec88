"""Filling a new site with one of everything that a database can hold."""

from tests.release.new_site import SHORT, NewSite, between_hands, mid_hand
from tests.release.pin_club import add_club
from tests.release.pin_tournaments import add_tournaments

HOUSE_RULES = {"preset": "classic", "target": 30, "gin_bonus": 40, "next_dealer": "winner"}


def fill(server, push_service):
    """Returns what site.json lists."""
    site = NewSite(server)
    for name in ("Gus", "Zoë 🂡", "Ida"):
        site.guest(name)
    for name in ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gone"):
        site.account(name)
    settings = {"level": "strong", "deck": "four-colour", "rules": HOUSE_RULES}
    site.clients["Ann"].ok("PATCH", "/me", {"settings": settings})
    _finished(site)
    _practice(site)
    add_tournaments(site)
    add_club(site, push_service)
    _playing(site)
    _waiting(site)
    return site.listed()


def _finished(site):
    site.table("finished, Hank", "Gus", opponent="bot", level="expert", rules=SHORT)
    site.play("finished, Hank")

    site.ranked("finished, ranked", "Ann", "Ben")
    site.play("finished, ranked")
    site.say("finished, ranked", "Ben", "Well played!")

    site.between("finished, house rules", "Ann", "Zoë 🂡", private=True, rules=HOUSE_RULES)
    site.play("finished, house rules")

    site.table("resigned, Hank", "Flo", opponent="bot", level="strong", rules="oklahoma")
    site.play("resigned, Hank", mid_hand)
    site.move("resigned, Hank", "Flo", "resign")

    site.between("deleted opponent", "Ben", "Gone", private=True)
    site.play("deleted opponent", mid_hand)
    site.clients["Gone"].ok("POST", "/me/delete", {"password": site.players["Gone"]["password"]})
    site.tables["deleted opponent"]["players"].remove("Gone")
    del site.players["Gone"]

    site.table("called off", "Ida", opponent="person")
    site.move("called off", "Ida", "resign")


def _practice(site):
    site.table("tutorial", "Ida", "/tutorial")
    site.move("tutorial", "Ida", "take")
    site.table("tutorial, finished", "Gus", "/tutorial")
    site.play("tutorial, finished")
    retry = f"/tables/{site.tables['finished, Hank']['id']}/retry"
    site.table("retry", "Gus", retry, hand=1, seat=1)
    site.play("retry", lambda table: True)


def _playing(site):
    site.table("Hank, not dealt", "Ida", opponent="bot", level="beginner", rules=SHORT)
    site.table("Hank, mid-hand", "Gus", opponent="bot", level="strong", rules=HOUSE_RULES)
    site.play("Hank, mid-hand", mid_hand)
    site.table("Hank, between hands", "Ann", opponent="bot", rules={"target": 50})
    site.play("Hank, between hands", between_hands)

    site.between("private, no clock", "Zoë 🂡", "Ben", private=True, rules=SHORT)
    site.play("private, no clock", mid_hand)
    site.say("private, no clock", "Ben", "Hello!")
    site.say("private, no clock", "Zoë 🂡", "Ça va? <b>100%</b> it's my 7♥")

    site.between("public, clock", "Gus", "Ida", move_seconds=3600, rules={"target": 50})
    site.play("public, clock", between_hands)
    site.say("public, clock", "Ida", "Good luck!")

    site.ranked("ranked", "Ben", "Cy")
    site.play("ranked", lambda table: mid_hand(table) and max(table["view"]["scores"]) >= 75)


def _waiting(site):
    rematch = f"/tables/{site.tables['finished, house rules']['id']}/rematch"
    site.table("waiting, rematch", "Ann", rematch, join=["Zoë 🂡", rematch, {}])
    by_name = ["Ida", "/join", {"name": "cafe NOIR"}]
    private = {"opponent": "person", "private": True, "name": "Café Noir", "rules": SHORT}
    site.table("waiting, private", "Di", join=by_name, **private)
    site.table(
        "waiting, public", "Eve", join=["Gus", "/anyone", {}], opponent="person", rules=SHORT
    )
    site.table("waiting, ranked", "Di", "/ranked", join=["Ann", "/ranked", {}])
