"""A private table's name, which a friend can be told aloud."""

import secrets
from contextlib import AbstractContextManager
from importlib.resources import files

from ginrummy.i18n import _, ngettext
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.errors import ErrorCode
from ginrummy.service.site import Site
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


def limit_guesses(site: Site, caller: Caller, failure: ErrorCode) -> AbstractContextManager[None]:
    """Around a try at a name, whether to join its table or to take it."""
    return site.limits.attempt(
        failure, (limits.GUESSES, caller.id), (limits.GUESSES_BY_ADDRESS, caller.address)
    )
