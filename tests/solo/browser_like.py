"""A program that plays a game against Hank with no more than Python has in a browser.

It prints each request that it makes of the table, with the answer in German, as a line of JSON.
"""

import json
import sys
import threading
from importlib.abc import MetaPathFinder

AVAILABLE = {*sys.stdlib_module_names, "babel", "ginrummy", "numpy", "typing_extensions"}
NO_SUCH_EVENTS = ("subprocess.", "os.fork", "os.posix_spawn", "socket.", "sqlite3.")


class OnlyWhatIsAvailable(MetaPathFinder):
    def find_spec(self, name, path, target=None):
        if name.partition(".")[0] not in AVAILABLE and not name.startswith("_sysconfigdata"):
            raise ModuleNotFoundError(f"A browser has no {name}.", name=name)


def refuse_processes_and_servers(event, _arguments):
    if event.startswith(NO_SUCH_EVENTS):
        raise SystemExit(f"A browser has no {event}.")


def translated(content, language):
    if isinstance(content, dict):
        return {key: translated(value, language) for key, value in content.items()}
    if isinstance(content, list | tuple):
        return [translated(value, language) for value in content]
    return language.translate(content) if isinstance(content, str) else content


def play(seed, table_id, player_id):
    from ginrummy import solo
    from ginrummy.bots.arena import simple
    from ginrummy.bots.levels import Level
    from ginrummy.engine.rules import Rules
    from ginrummy.engine.view import view_of
    from ginrummy.i18n import languages
    from ginrummy.refusals import Refusal
    from ginrummy.table import moves, payload
    from ginrummy.table.clocks import Moment
    from ginrummy.table.meta import Occupant, Seating, TableMeta
    from ginrummy.table.state import Table

    table = Table.opened(solo.against_hank(Rules(target=30), Level.EXPERT, seed))
    ann = Occupant(player_id, "Ann", "guest", False, 0)
    meta = TableMeta(
        table_id, Seating.HANK, None, table_id, 0, [ann], None, [], None, {}, [], False
    )

    def report(route, typed, answer):
        print(json.dumps([route, typed, translated(answer, languages.load("de"))]))

    def move(typed):
        nonlocal table
        try:
            new = moves.decide(table, meta, 0, table.version, typed, 0, solo.hanks_version())
            _entry, table = moves.applied(table, table_id, new, 0)
        except Refusal as refusal:
            return report("moves", typed, {"error": refusal.to_json()})
        while turn := solo.turn_due(table):
            _entry, table = moves.applied(table, table_id, *solo.replies([turn]), 0)
        common = payload.for_both(table, meta)
        return report("moves", typed, payload.for_seat(common, table, meta, 0, Moment(0)))

    for typed in ("ready", "undo", "fold", "take"):
        move(typed)
    report("hint", None, hint := solo.hint(table, 0)())
    worst = hint["moves"][-1]["move"]
    report("tutor", worst, solo.tutor(table, 0, table.version, worst)())
    meta = meta._replace(advised=True)
    move(worst)
    move("undo")
    while table.status.is_open:
        move("ready" if table.game.turn is None else simple.choose(view_of(table.game, 0)).text)


if __name__ == "__main__":
    sys.meta_path.insert(0, OnlyWhatIsAvailable())
    sys.addaudithook(refuse_processes_and_servers)
    threading.Thread.start = lambda _thread: sys.exit("A browser has no threads.")
    play(*sys.argv[1:])
