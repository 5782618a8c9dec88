"""JSON as people really save it, with a clear error for whatever is wrong."""

import json
from typing import Any

from ginrummy.engine.errors import GinError
from ginrummy.i18n import _

MOST_NESTING = 32


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def parse_json(data: str | bytes) -> Any:
    """Bytes may be UTF-8, -16 or -32, with or without a byte-order mark."""
    too_deep = GinError(_("The JSON is nested more than {most} levels deep.", most=MOST_NESTING))
    try:
        parsed = json.loads(data, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise GinError(f"This is not JSON: {error.msg} ({where}).") from None
    except UnicodeDecodeError as error:
        raise GinError(f"Byte {error.start + 1} is not text; save the file as UTF-8.") from None
    except ValueError:
        raise GinError("The JSON has a number that is far too long.") from None
    except RecursionError:
        raise too_deep from None

    level = [parsed]
    for _depth in range(MOST_NESTING + 1):
        boxes = [box for box in level if isinstance(box, dict | list)]
        if not boxes:
            return parsed
        level = [item for box in boxes for item in (box.values() if isinstance(box, dict) else box)]
    raise too_deep
