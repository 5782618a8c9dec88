"""The store's errors, whichever database is behind it."""


class Conflict(Exception):
    """A key refused the write: somebody else got there first."""


class Unavailable(Exception):
    """The database is locked, full or away. The same work may succeed later."""

    def __init__(self, reason: str, code: str | None = None) -> None:
        super().__init__(reason)
        self.code = code or ""  # SQLite's name for the error, an errno's, or PostgreSQL's code
        self.locked = code == "55P03"
        self.deadlocked = code == "40P01"


class DatabaseDamaged(Unavailable):
    """The database's own files are corrupt, and will stay so until a backup is restored."""


class BrokenReferences(DatabaseDamaged):
    """Rows refer to one that is gone. The site can go on, but no backup could be restored."""


class FileGone(DatabaseDamaged):
    """The SQLite file has left its place. The server's open connections may be its only copy."""


class Unusable(Exception):
    """This database or backup can't be used, and the message tells the host why."""
