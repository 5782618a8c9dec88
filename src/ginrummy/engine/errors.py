"""What the engine raises. A message that a player may be shown is a translatable `Message`."""


class GinError(ValueError):
    """Input that the rules or the notation do not allow."""

    @property
    def message(self) -> str:
        """As it was raised: `str()` would drop its translation."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class BadCard(GinError):
    pass


class BadRules(GinError):
    pass


class BadView(GinError):
    pass


class IllegalMove(GinError):
    pass


class BadRecord(GinError):
    """A record that can't be replayed. `hand` and `move` count from 1."""

    def __init__(self, message: str, hand: int | None = None, move: int | None = None) -> None:
        super().__init__(message)
        self.hand = hand
        self.move = move

    @property
    def place(self) -> dict[str, int]:
        counts = {"hand": self.hand, "move": self.move}
        return {name: count for name, count in counts.items() if count is not None}

    def located(self, source: str) -> str:
        """In one line: "game.json, hand 2, move 7: You just took that card."."""
        places = [source, *(f"{name} {count}" for name, count in self.place.items())]
        return f"{', '.join(places)}: {self}"


def quoted(value: object) -> str:
    """Somebody's input, made short and printable enough for a one-line message."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deep, or too many digits
        text = f"such a large {type(value).__name__}"
    return text if len(text) <= 40 else text[:39] + "…"
