"""A private table's name, which a friend can be told aloud."""

import secrets
from importlib.resources import files

from ginrummy.i18n import _, ngettext
from ginrummy.service.text import TextField

TABLE_NAME = TextField(
    60,
    lambda most: ngettext(
        "A table's name has 1 to {count} character.",
        "A table's name has 1 to {count} characters.",
        most,
    ),
    lambda code: _(
        "A table's name can't hold control or direction characters ({code}).", code=code
    ),
)
_WORDS = files(__package__).joinpath("words.txt").read_text("ascii").split()


def three_words() -> str:
    return " ".join(secrets.SystemRandom().sample(_WORDS, 3))
