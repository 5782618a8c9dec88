"""Playing the same opponent again."""

import pytest

from ginrummy.refusals import Refusal
from ginrummy.service.play import chat
from ginrummy.service.tables import rematches
from tests.support.people import Person, dealt, resigned

pytestmark = pytest.mark.anyio


async def test_a_rematch_keeps_the_settings_the_seat_and_a_tally(site, ann, ben):
    first = await dealt(ann, ben, preset="classic", target=150, move_seconds=90)
    await ben.move(first, "resign")
    second = await ben.rematch(first)
    assert (await ann.sees(first))["rematch"] == {"id": second, "by": 1, "accepted": False}
    with pytest.raises(Refusal, match="reserved for another player"):
        await (await Person.guest(site)).join(second)
    await ann.rematch(first)
    old, new = await ann.sees(first), await ann.sees(second)
    assert (new["setup"], new["view"]["rules"]) == (old["setup"], old["view"]["rules"])
    assert (new["view"]["seat"], new["series"], old["rematch"]["accepted"]) == (1, [0, 1], True)
    assert new["commitment"] != old["commitment"]


async def test_a_withdrawn_rematch_can_be_asked_for_again(ann, ben):
    first = await resigned(ann, ben)
    await ann.move(withdrawn := await ann.rematch(first), "resign")
    assert await ben.rematch(first) != withdrawn


async def test_a_rematch_is_declined_only_by_the_other_player_and_only_while_it_waits(ann, ben):
    first = await resigned(ann, ben)

    async def decline(person):
        await rematches.decline(person.site, person.caller, await person.site.rooms.get(first))

    declined = await ann.rematch(first)
    with pytest.raises(Refusal, match="You have asked"):
        await decline(ann)
    for _ in ("once", "again"):
        await decline(ben)
    assert (await ann.sees(declined))["called_off"] == {"seat": 1, "reason": "declined"}
    assert (await ann.sees(first))["rematch"] is None

    second = await ann.rematch(first)
    await ben.rematch(first)
    with pytest.raises(Refusal, match="accepted this rematch already"):
        await decline(ben)
    assert (await ann.sees(second))["status"] == "playing"


@pytest.mark.parametrize("asker", [0, 1])
async def test_the_chat_goes_on_at_a_rematch_with_each_line_still_its_speakers(ann, ben, asker):
    first, pair = await resigned(ann, ben), [ann, ben]
    for person in pair:
        await chat.say(
            person.site, person.caller, *await person.place(first), person.caller.player.name
        )
    await pair[asker].rematch(first)
    room, _ = await ann.place(await pair[1 - asker].rematch(first))
    assert [(room.names[line.seat], line.text) for line in room.meta.chat] == [
        ("Ann", "Ann"),
        ("Ben", "Ben"),
    ]
