"""The table beneath a hint's sentence, as far as a reader is sure to be shown it."""

from collections.abc import Mapping
from typing import Any


class Table:
    """Of a hint's moves, only the best and its rival always have a column."""

    def __init__(self, hint: Mapping[str, Any]) -> None:
        by_move = {listed["move"]: listed for listed in hint["moves"]}
        self._columns = {"best": by_move[hint["move"]], "rival": by_move.get(hint["rival"])}

    def shows(self, cell: str, stated: Any) -> bool:
        """`cell` is a column and a row, such as "best.outs". Cards may be stated by their count."""
        side, row = cell.split(".")
        shown = (column := self._columns[side]) and self._read(column, row)
        if shown is None:
            return False
        if callable(stated):
            return bool(stated(shown))
        if isinstance(shown, list):
            return stated in (len(shown), frozenset(shown))
        return bool(stated == shown)

    def _read(self, column: Mapping[str, Any], row: str) -> Any:
        """None where the page has words in place of a figure, such as "The hand ends"."""
        _, _, thrown = column.get("then", column["move"]).partition(" ")
        match row:
            case "thrown":
                return thrown or None
            case "deadwood":
                return column["deadwood"]
            case "saved":
                return self._columns["best"]["deadwood"] - column["deadwood"]
            case _ if column["ends_hand"]:
                return None
            case "outs":
                return column["outs"]
            case "gin":
                return column["gin"] if column["deadwood"] else None
            case "danger":
                return round(column["danger"], 2) if thrown else None
        raise AssertionError(f"The table has no row for {row}.")
