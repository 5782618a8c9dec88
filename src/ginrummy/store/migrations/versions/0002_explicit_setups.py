"""Rewrite each table's set-up to say outright what its level, privacy and purpose implied."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_TABLES = sa.table("tables", sa.column("id"), sa.column("setup"))
_BATCH = 2000


def upgrade() -> None:
    connection, last_id = op.get_bind(), ""
    rewrite = sa.update(_TABLES).where(_TABLES.c.id == sa.bindparam("table_id"))
    in_order = sa.select(_TABLES).order_by(_TABLES.c.id).limit(_BATCH)
    while rows := connection.execute(in_order.where(_TABLES.c.id > last_id)).all():
        changes = [{"table_id": id, "setup": _explicit(json.loads(setup))} for id, setup in rows]
        connection.execute(rewrite, changes)
        last_id = rows[-1].id


def _explicit(old: dict[str, Any]) -> str:
    level, practice = old["level"], old["practice"]
    script = ["draw", "discard Kc"] if practice == "tutorial" else []
    bot = {"level": level, "script": script}
    person = {"private": old["private"], "table_name": old["name"]}
    allows = {
        "claim": not level and not old["move_seconds"],
        "early-review": level,
        "free-chat": old["private"],
        "hints": level,
        "idle-claim": not level and not old["move_seconds"] and not old["private"],
        "rematch": not practice,
    }
    counts = {"rating": old["ranked"], "statistics": not practice}
    shuffled = {"seed": old["seed"], "uses_cuts": True}
    return json.dumps(
        {
            "rules": old["rules"],
            "dealer": old["dealer"],
            "opponent": bot if level else person,
            "deals": {"deck": old["deck"]} if old["deck"] else shuffled,
            "allows": [name for name, allowed in allows.items() if allowed],
            "counts": [name for name, counted in counts.items() if counted],
            "move_seconds": old["move_seconds"],
            "hands": 1 if practice else None,
            "practice": practice,
        }
    )
