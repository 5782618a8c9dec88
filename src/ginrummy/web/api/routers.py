"""Every part of the API. Requests are matched in this order, so the busiest come first."""

from ginrummy.features.tournaments import routes as tournaments
from ginrummy.web.api import (
    accounts,
    challenges,
    coaching,
    doctor,
    lobby,
    onlookers,
    players,
    push,
    statistics,
    tables,
)

_PLAYING = (tables, lobby, players, accounts, statistics, coaching)
_CLUB = (challenges, onlookers, tournaments, push)
ROUTERS = [part.router for part in (*_PLAYING, *_CLUB, doctor)]
