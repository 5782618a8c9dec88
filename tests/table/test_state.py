from functools import reduce

import pytest

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.i18n import _
from ginrummy.refusals import Refusal
from ginrummy.service import limits
from ginrummy.service.players import names
from ginrummy.service.tables import setups
from ginrummy.table.log import Entry
from ginrummy.table.payload import setup_json
from ginrummy.table.setup import Shuffled, parse_setup
from ginrummy.table.state import Table


@pytest.mark.parametrize(("later", "recorded"), [("1.a", "1.a"), ("2.b", None)])
def test_hanks_version_is_null_if_it_changed_during_the_hand(later, recorded):
    log = [(0, "ready", "1.a"), (0, "pass", None), (1, "pass", later), (0, "resign", None)]
    entries = [
        Entry("t", n, seat, move, 0, version) for n, (seat, move, version) in enumerate(log, 1)
    ]
    setup = solo.against_hank(Rules(), Level.STRONG, "a seed")
    table = reduce(Table.after, entries, Table.opened(setup))
    [hand] = table.record(("Ann", "Hank")).to_json()["hands"]
    assert hand["bot"] == {"seat": 1, "level": "strong", "version": recorded}


def test_hank_deals_first_only_if_the_deal_alternates():
    def dealers(rules, against_hank):
        return {Shuffled(str(seed)).first_dealer(rules, against_hank) for seed in range(20)}

    assert dealers(Rules(), True) == {1}
    assert dealers(Rules(), False) == dealers(Rules(next_dealer="loser"), True) == {0, 1}


def test_a_setup_is_stored_whole_and_never_prints_its_seed():
    setup = setups.private(Rules(target=150), 30, "Café")
    assert parse_setup(setup.stored()) == setup
    assert setup.deals.seed not in f"{setup} {setup_json(setup)}"


@pytest.mark.parametrize("name", ["李雷", "محمد", "O'Neil <b>", "👩\u200d👩\u200d👧", "x" * 24])
def test_a_name_may_be_in_any_script(name):
    assert names.player_name(f" {name}\r\n", for_account=True) == name


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "x" * 25, "a\nb", "a\0", "\u202eevil", "a\u2066"]
)
def test_a_blank_long_or_steering_name_is_refused(name):
    with pytest.raises(Refusal, match="A name"):
        names.player_name(name, for_account=False)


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
