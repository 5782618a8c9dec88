"""A game on one device, with no database, thread, clock or compiled library but NumPy.

A `Table` never changes: `moves.decide` and `replies` give the next entry of its log, and
`Table.after` gives the table that follows. Whoever runs the game stores the entry in between,
supplies the seed and the time, and shows the player `table.payload`.

>>> from ginrummy.table.state import Table
>>> table = Table.opened(tutorial())
>>> hint(table, seat=0)()["move"]
'take'
>>> turn_due(table) is None
True

Only `replies` and the jobs that `hint` and `tutor` return import NumPy. The server runs those in
its workers. `device.py` runs a whole game in a browser.
"""

from ginrummy.solo.advice import TableHintJson, TutorJson, check_reviewable, hint, tutor
from ginrummy.solo.same_device import on_same_device
from ginrummy.solo.setups import against_hank, retry, tutorial
from ginrummy.solo.turns import Turn, hanks_version, replies, turn_due

__all__ = [
    "TableHintJson",
    "Turn",
    "TutorJson",
    "against_hank",
    "check_reviewable",
    "hanks_version",
    "hint",
    "on_same_device",
    "replies",
    "retry",
    "turn_due",
    "tutor",
    "tutorial",
]
