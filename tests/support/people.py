"""Driving the service directly: people who sit at tables, and time that can be skipped."""

import asyncio
from dataclasses import dataclass, field

import orjson
from sqlalchemy import update

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.features.accounts import accounts
from ginrummy.features.blocks import blocking
from ginrummy.features.challenges import challenging
from ginrummy.features.lobby import pairing
from ginrummy.features.stats import history, profile
from ginrummy.service import startup
from ginrummy.service.caller import Caller
from ginrummy.service.feed import games
from ginrummy.service.live.room import Seated
from ginrummy.service.play import moves, seats
from ginrummy.service.players import guests, sessions
from ginrummy.service.site import Site
from ginrummy.service.tables import create, joining, rematches, setups
from ginrummy.store.schema.site import heartbeat
from ginrummy.table.meta import Seating
from tests.support.games import greedy

PASSWORD = "correct horse"


@dataclass(eq=False)
class FakeSocket:
    updates: list = field(default_factory=list)
    disconnected: bool = False

    def notify(self, update):
        self.updates.append(update)

    def disconnect(self):
        self.disconnected = True


@dataclass
class Person:
    site: Site
    caller: Caller
    token: str

    @classmethod
    async def of(cls, site, session):
        return cls(site, await sessions.identify(site, session.token, "home"), session.token)

    @classmethod
    async def guest(cls, site, name=None):
        return await cls.of(site, await guests.create(site, name, None, "home"))

    @classmethod
    async def member(cls, site, name, caller=None):
        session, _ = await accounts.sign_up(site, caller, name, PASSWORD, None, "home")
        return await cls.of(site, session)

    async def host(self, move_seconds=None, name=None, **rules):
        return (
            await create.private(self.site, self.caller, parse_rules(rules), move_seconds, name)
        ).id

    async def against_hank(self, **rules):
        """A dealt game."""
        rules = parse_rules(rules)
        room = await create.against_hank(self.site, self.caller, rules, Level.BEGINNER)
        return await deal(room.id, self)

    async def dealt_by_hank(self, *moves):
        """He is the dealer, so he has no move to make until this person has finished a turn."""
        setup = solo.against_hank(parse_rules({}), Level.BEGINNER, setups.new_seed())
        table_id = (await create.open_table(self.site, self.caller, Seating.HANK, setup)).id
        for move in ("ready", *moves):
            await self.move(table_id, move)
        return table_id

    async def visit(self):
        """Returns once the site has noted it, which it does in the background."""
        assert await sessions.identify(self.site, self.token, "home")
        await asyncio.sleep(0)
        await self.site.database.write(lambda _: None)

    async def join(self, table_id):
        await joining.join(self.site, self.caller, await self.site.rooms.get(table_id))

    async def challenge(self, other, move_seconds=None, **rules):
        setup = setups.private(parse_rules(rules), move_seconds, None)
        return (await challenging.challenge(self.site, self.caller, other.caller.player, setup)).id

    async def block(self, other):
        await blocking.block(self.site, self.caller, other.caller.id)

    async def ranked(self):
        return (await pairing.ranked(self.site, self.caller)).id

    async def rematch(self, table_id):
        room = await rematches.ask(self.site, self.caller, await self.site.rooms.get(table_id))
        return (await joining.join(self.site, self.caller, room)).id

    async def place(self, table_id):
        room = await self.site.rooms.get(table_id)
        return Seated(room, seats.own_seat(room, self.caller))

    async def sees(self, table_id):
        room, seat = await self.place(table_id)
        return orjson.loads(orjson.dumps(room.payload(seat)))

    async def move(self, table_id, move, version=None):
        room, seat = await self.place(table_id)
        await moves.move(
            self.site, room, seat, room.table.version if version is None else version, move
        )

    async def watch(self, table_id):
        socket = FakeSocket()
        await self.site.presence.arrive(socket, self.caller, await self.place(table_id), False)
        return socket

    async def leave(self, table_id, socket):
        await self.site.presence.leave(socket, await self.place(table_id))

    async def games(self):
        return await games.of(self.site, self.caller.id)

    async def me(self):
        return await self.site.database.read(profile.standing, self.caller.player)

    async def past_games(self, before=None):
        return await self.site.database.read(history.past_games, self.caller.id, before)

    async def profile(self):
        return await self.site.database.read(profile.profile, self.caller.id)


async def deal(table_id, *pair):
    for person in pair:
        await person.move(table_id, "ready")
    return table_id


async def seated(ann, ben, **options):
    table_id = await ann.host(**options)
    await ben.join(table_id)
    return table_id


async def dealt(ann, ben, **options):
    return await deal(await seated(ann, ben, **options), ann, ben)


async def resigned(winner, loser):
    table_id = await dealt(winner, loser)
    await loser.move(table_id, "resign")
    return table_id


async def in_turn(table_id, *pair):
    """The player to move, and then the other."""
    turn = (await pair[0].sees(table_id))["view"]["turn"]
    return pair[turn], pair[1 - turn]


async def play_on(table_id, *pair, stop=lambda game: False):
    """Play greedily to the end; or return the player and the move that would make `stop` true."""
    while (table := (await pair[0].site.rooms.get(table_id)).table).status.is_open:
        game = table.game
        if game.turn is None:
            await deal(table_id, *pair)
            continue
        move = greedy(view_of(game, game.turn))
        if stop(game.play(move)):
            return pair[game.turn], move.text
        await pair[game.turn].move(table_id, move.text)
    return None


async def finish_a_turn_each(table_id, *pair):
    for person in await in_turn(table_id, *pair):
        await person.move(table_id, "take")
        await person.move(table_id, (await person.sees(table_id))["view"]["legal"][0])


async def skip_time(sites, seconds, look=True):
    """Let site time pass, and then look at the clocks as the next round would."""
    ahead = update(heartbeat).values(downtime=heartbeat.c.downtime - seconds)
    await sites[0].database.write(lambda connection: connection.execute(ahead).rowcount)
    for site in (*sites, *sites):  # twice, as each first removes the other as dead
        await startup.heartbeat(site)
    if look:
        await startup.check_clocks(sites[0])
