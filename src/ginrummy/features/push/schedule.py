"""When a notice is held back, sent, sent again or dropped. Pure, and in site time."""

from typing import NamedTuple

from ginrummy.features.push.claim_queries import Claim
from ginrummy.features.push.notices import OFFER, Kind, Notice

# A player who is going from one page to the next has no visible page for a moment.
GRACE_SECONDS = 2.0
# After this, a notice is sent whatever a page says: it may be wrong that somebody is at it.
LONGEST_HOLD_SECONDS = 300.0
RETRY_SECONDS = (10.0, 60.0, 300.0, 3600.0)  # the last is repeated
_SENDING_SECONDS = 30.0  # longer than any post takes, so that only a lost one is taken over


class News(NamedTuple):
    """What a table has for one player."""

    notice: Notice | None = None
    reminder_due: float | None = None
    is_seen: bool = False  # whether the notice is of a result that they have been shown


def after_look(claim: Claim, news: News, is_looking: bool, process_id: str, now: float) -> Claim:
    """It names this process if the time has come to send the notice."""
    notice = news.notice
    if notice is None or notice.number <= claim.told:
        return _settled(claim, news, now)
    is_new = notice.number != claim.pending
    if is_new:
        claim = claim._replace(pending=notice.number, since=now, attempts=0, held=False)
    waited = now - claim.since
    is_needless = (
        waited >= notice.seconds
        or (notice.kind is Kind.WITHDRAWAL and claim.told != OFFER)
        or (notice.kind is Kind.PASSING and is_looking)
        # A program may fetch a result with nobody there, so that alone stops no prompt notice.
        or (news.is_seen and (is_looking or claim.held or claim.attempts > 0))
    )
    if is_needless:
        return _settled(claim, news, now)
    if is_looking and waited < LONGEST_HOLD_SECONDS:
        return claim._replace(held=True, due=now, process_id=None)
    if is_new or claim.held:
        return claim._replace(held=False, due=now + GRACE_SECONDS, process_id=None)
    return claim._replace(due=now + _SENDING_SECONDS, process_id=process_id)


def _settled(claim: Claim, news: News, now: float) -> Claim:
    """With nothing more to send, until the table changes or a reminder is due."""
    told = max(claim.told, news.notice.number) if news.notice else claim.told
    due = news.reminder_due if news.reminder_due and news.reminder_due > now else None
    return Claim(claim.token_hash, claim.table_id, claim.version, told, due)


def sent(claim: Claim, notice: Notice, now: float) -> Claim:
    """It is due at once, since the table may have changed meanwhile."""
    return Claim(claim.token_hash, claim.table_id, claim.version, notice.number, now)


def unsent(claim: Claim, seconds: float | None, now: float) -> Claim:
    """To be tried again after so many seconds, or else after longer each time."""
    if seconds is None:
        seconds = RETRY_SECONDS[min(claim.attempts, len(RETRY_SECONDS) - 1)]
    seconds = max(seconds, claim.attempts**2)  # or "at once" could be asked for without end
    return claim._replace(process_id=None, attempts=claim.attempts + 1, due=now + seconds)
