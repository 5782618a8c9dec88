import pytest

from ginrummy.refusals import Refusal
from ginrummy.service.players import names


@pytest.mark.parametrize("name", ["李雷", "محمد", "O'Neil <b>", "👩\u200d👩\u200d👧", "x" * 24])
def test_a_name_may_be_in_any_script(name):
    assert names.player_name(f" {name}\r\n", for_account=True) == name


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "x" * 25, "a\nb", "a\0", "\u202eevil", "a\u2066"]
)
def test_a_blank_long_or_steering_name_is_refused(name):
    with pytest.raises(Refusal, match="A name"):
        names.player_name(name, for_account=False)
