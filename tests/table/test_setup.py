from dataclasses import replace

import pytest

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.features.daily import dealing
from ginrummy.features.lobby.pairing import ranked_setup
from ginrummy.service.tables import setups
from ginrummy.table.payload import setup_json
from ginrummy.table.setup import Allowance, Counted, Shuffled, parse_setup

HANK = solo.against_hank(Rules(), Level.BEGINNER, "a seed")
DAILY = dealing.setup_for("2027-01-31", "a seed")
PUBLIC = setups.public(Rules(), None)


def test_hank_deals_first_only_if_the_deal_alternates():
    def dealers(rules, against_hank):
        return {Shuffled(str(seed)).first_dealer(rules, against_hank) for seed in range(20)}

    assert dealers(Rules(), True) == {1}
    assert dealers(Rules(), False) == dealers(Rules(next_dealer="loser"), True) == {0, 1}


def test_a_setup_is_stored_whole_and_never_prints_its_seed():
    setup = setups.private(Rules(target=150), 30, "Café")
    assert parse_setup(setup.stored()) == setup
    assert setup.deals.seed not in f"{setup} {setup_json(setup)}"


@pytest.mark.parametrize("setup", [HANK, PUBLIC, ranked_setup(Rules()), solo.tutorial(), DAILY])
def test_every_kind_of_setup_is_stored_whole(setup):
    assert parse_setup(setup.stored()) == setup


@pytest.mark.parametrize(
    ("setup", "change"),
    [
        (HANK, {"counts": frozenset(Counted)}),
        (PUBLIC, {"counts": frozenset({Counted.RATING})}),
        (PUBLIC, {"deals": solo.tutorial().deals, "hands": 1}),
        (HANK, {"allows": frozenset({Allowance.CLAIM})}),
    ],
)
def test_a_setup_that_could_not_be_played_is_refused(setup, change):
    with pytest.raises(ValueError, match=r"people|bot"):
        replace(setup, **change)
