"""Text and JSON as people really save them."""

import json
from typing import Any

from ginrummy.engine.errors import GinError

MOST_NESTING = 32


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise GinError(f"Byte {error.start + 1} is not text; save the file as UTF-8.") from None


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def parse_json(text: str) -> Any:
    too_deep = GinError(f"The JSON is nested more than {MOST_NESTING} levels deep.")
    try:
        parsed = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise GinError(f"This is not JSON: {error.msg} ({where}).") from None
    except ValueError:
        raise GinError("The JSON has a number that is far too long.") from None
    except RecursionError:
        raise too_deep from None

    level = [parsed]
    for _ in range(MOST_NESTING + 1):
        boxes = [box for box in level if isinstance(box, dict | list)]
        if not boxes:
            return parsed
        level = [item for box in boxes for item in (box.values() if isinstance(box, dict) else box)]
    raise too_deep
