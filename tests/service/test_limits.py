import pytest

from ginrummy.i18n import _
from ginrummy.refusals import Refusal
from ginrummy.service import limits


def test_a_limit_allows_its_burst_then_refills_then_is_forgotten(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    counter, rate = (
        limits.Limits(enabled=True),
        limits.Rate(_("Too many tries."), burst=3, per_minute=6),
    )
    for _try in range(3):
        counter.spend(rate, "Ann")
    with pytest.raises(Refusal, match="again in 10 s"):
        counter.spend(rate, "Ann")
    counter.spend(rate, "Ben")
    now[0] = 10
    counter.spend(rate, "Ann")
    counter.forget_full_buckets()
    assert list(counter._full_at) == [(rate, "Ann")]
