"""The players who are on their way back after a start or an outage. The clocks wait for them."""

import time

from ginrummy.service.live.rooms import Rooms

# A page tries again at least every 8 s, and a try that met a dead host may hang for 2 s more.
REDIAL_SECONDS = 10
# With the pause that is left when it ends, the clocks wait for 30 s at most.
LONGEST_WAIT_SECONDS = 28
_LULL_SECONDS = 3


class Returning:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._awaited: set[str] = set()  # the ids of their tables
        self._wait_until = self._give_up_at = 0.0

    def begin(self, table_ids: set[str]) -> None:
        self._awaited, now = table_ids, time.monotonic()
        self._wait_until, self._give_up_at = now + REDIAL_SECONDS, now + LONGEST_WAIT_SECONDS

    def is_anyone_awaited(self) -> bool:
        """Until all are back, or all have had time to be and no more are coming."""
        now, back = time.monotonic(), set(filter(self._is_back, self._awaited))
        self._awaited -= back
        if back:
            self._wait_until = max(self._wait_until, now + _LULL_SECONDS)
        if now > min(self._wait_until, self._give_up_at):
            self._awaited.clear()
        return bool(self._awaited)

    def _is_back(self, table_id: str) -> bool:
        """Both players, since one move makes it the other's turn."""
        room = self._rooms.in_memory(table_id)
        if room is None:
            return False
        here = room.subscribers.values()
        return all(occupant.player_id in here for occupant in room.meta.occupants)
