"""All that a push service is sent through a slow game, and all that the device reads in it."""

import json
import re
import time

import pytest

from ginrummy.engine.view import view_of
from ginrummy.features.push.notifier import Notifier
from tests.features.push.notifying import DAY, settled, subscribed
from tests.features.push.push_service import claims_in
from tests.support.games import greedy
from tests.support.people import deal

pytestmark = pytest.mark.anyio

HANDS = 2


async def test_nothing_of_the_cards_is_sent_and_the_service_can_read_nothing(
    site, service, ann, ben
):
    devices = [await subscribed(person, service) for person in (ann, ben)]
    table_id = await ann.challenge(ben, DAY, target=500)
    await settled()
    await ben.join(table_id)
    await settled()
    await deal(table_id, ann, ben)
    room = await site.rooms.get(table_id)
    while room.table.status.is_open and len(room.table.proofs) <= HANDS:
        await settled()
        game = room.table.game
        await (ann, ben)[game.turn].move(table_id, greedy(view_of(game, game.turn)).text)
    await settled()
    await ben.move(table_id, "resign")
    await settled()

    # Whatever was dealt and played, a device reads one of the same few texts, byte for byte.
    def plain(title, text):
        notice = {"title": title, "text": text, "language": "en", "path": f"/t/{table_id}"}
        return json.dumps(notice, ensure_ascii=False, separators=(",", ":"))

    anns, bens = ({each.decrypt(post.body).rstrip() for post in each.posts} for each in devices)
    assert anns == {
        plain("Your table is ready", "Ben has accepted your challenge."),
        plain("Your turn", "It’s your move against Ben."),
        plain("You won against Ben", "They resigned."),
    }
    assert bens == {
        plain("A challenge", "Ann challenges you to a game of Gin Rummy."),
        plain("Your turn", "It’s your move against Ann."),
    }

    assert len(service.posts) == sum(len(each.posts) for each in devices)
    assert len({len(post.body) for post in service.posts}) == 1
    assert len({post.body[:86] for post in service.posts}) == len(service.posts)  # salt and key
    public_key = await site.part(Notifier).sender.public_key()
    for post in service.posts:
        assert table_id.encode() not in post.body
        headers = dict(post.headers)
        claims = claims_in(headers.pop("authorization"), public_key)
        assert time.time() < claims.pop("exp") < time.time() + DAY
        assert claims == {"aud": service.origin, "sub": "mailto:ginrummy@example.com"}
        assert re.fullmatch("[0-9a-f]{32}", headers.pop("topic"))
        assert re.fullmatch(r"Python/[\d.]+ aiohttp/[\d.]+", headers.pop("user-agent"))
        assert "gzip" in headers.pop("accept-encoding")
        assert headers == {
            "host": service.origin.removeprefix("http://"),
            "accept": "*/*",
            "content-encoding": "aes128gcm",
            "content-length": str(len(post.body)),
            "content-type": "application/octet-stream",
            "ttl": str(7 * DAY),
            "urgency": "high",
        }

    # One for each device, so the topic doesn't show that these two play each other.
    [anns], [bens] = ({post.headers["topic"] for post in each.posts} for each in devices)
    assert anns != bens
