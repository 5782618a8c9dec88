"""A tournament on a running site, driven as its routes drive it."""

from dataclasses import dataclass

from ginrummy.engine.rules import Rules
from ginrummy.features.tournaments import corrections, entering, organising
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.model import Format
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.features.tournaments.sent import Sent
from tests.support.people import Person, deal


@dataclass
class Evening:
    id: str
    organiser: Person
    people: dict[str, Person]

    @classmethod
    async def open(cls, sites, form, count, move_seconds=60, members=False, rules=None):
        """The players are spread over the servers."""
        organiser = await Person.member(sites[0], "Olive")
        terms = organising.terms(rules or Rules(target=1), move_seconds, None)
        made = organising.create(sites[0], organiser.caller, "Friday", Format(form), terms, None)
        evening = cls(await made, organiser, {})
        for number in range(count):
            make = Person.member if members else Person.guest
            await evening.enter(await make(sites[number % 2], f"Player {number}"))
        return evening

    @classmethod
    async def started(cls, *args, **options):
        evening = await cls.open(*args, **options)
        await evening.organise(organising.start)
        return evening

    async def enter(self, person):
        self.people[person.caller.id] = person
        await entering.join(person.site, person.caller, self.id)

    async def withdraw(self, player_id):
        person = self.people[player_id]
        await entering.withdraw(person.site, person.caller, self.id)

    async def shown(self):
        site = self.organiser.site
        await site.part(Director).advance(self.id)
        return await site.part(Scoreboards).current(self.id)

    async def organise(self, action, *args):
        await action(self.organiser.site, self.organiser.caller, self.id, *args)
        return await self.shown()

    async def set_result(self, round_number, game, winner):
        return await self.organise(
            corrections.take_result, round_number, Sent(game["board"], winner)
        )

    async def games(self):
        """Those in play."""
        return [game for game in (await self.shown())["rounds"][-1] if game["outcome"] is None]

    async def now(self, round_number, game):
        pairings = (await self.shown())["rounds"][round_number - 1]
        return next(each for each in pairings if each["board"] == game["board"])

    def pair(self, game):
        return [self.people[player_id] for player_id in game["players"]]

    async def deal(self, game):
        await deal(game["table"], *self.pair(game))

    async def win(self, game):
        """Its first player does."""
        await self.deal(game)
        await self.pair(game)[1].move(game["table"], "resign")

    async def wins(self):
        return {row["player"]["id"]: row["wins"] for row in (await self.shown())["standings"]}
