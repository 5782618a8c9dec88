"""Passwords and recovery codes."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from ginrummy.i18n import ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.players.sessions import hashed
from ginrummy.store import players
from ginrummy.text import spoken_key

SHORTEST, LONGEST = 8, 200

# Argon2id with 64 MB. One at a time, so that a crowd signing in takes one core and no more memory.
_HASHER = PasswordHasher(parallelism=1)
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="passwords")
# No two of these look alike.
_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"


def _normalised(password: str) -> bytes:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def hash_now(password: str) -> str:
    if not SHORTEST <= len(unicodedata.normalize("NFC", password)) <= LONGEST:
        message = ngettext(
            "A password must have {least} to {count} character.",
            "A password must have {least} to {count} characters.",
            LONGEST,
            least=SHORTEST,
        )
        raise Refusal(ErrorCode.MALFORMED, message)
    return _HASHER.hash(_normalised(password))


async def hash_of(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, hash_now, password)


@cache
def _dummy_hash() -> str:
    return _HASHER.hash(secrets.token_bytes())


async def matches(password_hash: str | None, password: str) -> bool:
    """Takes as long for a name that has no account."""

    def verify() -> bool:
        try:
            return _HASHER.verify(password_hash or _dummy_hash(), _normalised(password))
        except VerificationError:
            return False

    return await asyncio.get_running_loop().run_in_executor(_THREAD, verify)


def random_code(groups: int = 5) -> str:
    """Nearly 20 bits a group, and easy to copy by hand: K7QM-2XHD-…"""
    return "-".join(
        "".join(secrets.choice(_CODE_ALPHABET) for _ in range(4)) for _ in range(groups)
    )


def recovery_hash(code: str) -> str:
    return hashed(spoken_key(code))


def put(connection: Connection, player_id: str, password_hash: str, code: str | None) -> None:
    """Store a new password, and perhaps a new recovery code. Every session ends."""
    recovery = {"recovery_hash": recovery_hash(code)} if code else {}
    players.change(connection, player_id, password_hash=password_hash, **recovery)
    players.end_tokens(connection, player_id)
