"""Slow games, challenges, blocks, shared replays, coaching and notifications."""

from datetime import UTC, datetime

from tests.features.push.push_service import Device
from tests.release.new_site import SHORT, mid_hand
from tests.support.waiting import until

DAY = 24 * 3600


def add_club(site, push_service):
    site.account("Pia")
    site.guest("Quin")
    for name in ("Pia", "Quin"):
        site.clients[name].ok("POST", "/me/push", Device(push_service).subscription)
        site.note_question(f"{name}'s subscription", name, "/me/push")
    for add in (_slow_games, _challenges, _blocks, _replays, _daily_deal, _coaching):
        add(site)


def _slow_games(site):
    site.between("slow, mid-hand", "Pia", "Quin", move_seconds=DAY, rules=SHORT, watchable=True)
    site.play("slow, mid-hand", mid_hand)
    site.note_question("onlooker", None, f"/tables/{site.tables['slow, mid-hand']['id']}/watch")

    table_id = site.table("slow, waiting", "Pia", opponent="person", move_seconds=DAY, rules=SHORT)
    site.tables["slow, waiting"]["join"] = ["Flo", f"/tables/{table_id}/join", {}]


def _challenges(site):
    table_id = site.table("challenge, waiting", "Quin", "/challenges", name="Eve", rules=SHORT)
    site.tables["challenge, waiting"]["join"] = ["Eve", f"/tables/{table_id}/join", {}]

    table_id = site.table("challenge, declined", "Pia", "/challenges", name="Di")
    site.clients["Di"].ok("POST", f"/tables/{table_id}/decline", {})

    site.clients["Cy"].ok("PUT", "/me/challenges", {"takes_challenges": False})
    site.note_question("Cy's people", "Cy", "/me/people")


def _blocks(site):
    for name, blocked in (("Jo", "Max"), ("Lou", "Hal")):
        site.clients[name].ok("PUT", f"/me/blocks/{site.id_of(blocked)}")
        site.note_question(f"{name}'s people", name, "/me/people")


def _replays(site):
    for label, name in (("finished, Hank", "Gus"), ("finished, house rules", "Zoë 🂡")):
        shared = site.clients[name].ok("POST", f"/tables/{site.tables[label]['id']}/share", {})
        code = shared["link"]["url"].rpartition("/")[2]
        site.note_question(f"replay of {label}", None, f"/replays/{code}")


def _daily_deal(site):
    today = str(datetime.now(UTC).date())
    for label, name, stop in (("daily, finished", "Pia", None), ("daily", "Quin", mid_hand)):
        site.table(label, name, "/daily", date=today)
        site.play(label, stop)
        site.note_question(label, name, f"/daily/{today}")


def _coaching(site):
    pia = site.clients["Pia"]
    table_id = site.table("resigned, helped", "Pia", opponent="bot", level="strong")
    site.play("resigned, helped", lambda table: table["sheet"] and mid_hand(table))
    pia.ok("GET", f"/tables/{table_id}/hint")
    site.move("resigned, helped", "Pia", "undo")
    site.move("resigned, helped", "Pia", "resign")

    until(lambda: len(pia.ok("GET", "/me/progress")["games"]) == 2)
    puzzle = pia.ok("GET", "/puzzles/next")
    pia.ok("POST", f"/puzzles/{puzzle['id']}", {"move": puzzle["view"]["legal"][0]})
    assert pia.ok("GET", "/puzzles/next")["own"], "Too few mistakes for a second puzzle: pin again"
    site.note_question("the puzzle after one tried", "Pia", "/puzzles/next")
    for name in ("Pia", "Ann"):
        site.note_question(f"{name}'s grades", name, "/me/progress")
