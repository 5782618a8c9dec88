"""Every part of the API. Requests are matched in this order, so the busiest come first."""

from ginrummy.features.accounts import routes as accounts
from ginrummy.features.challenges import routes as challenges
from ginrummy.features.coaching import routes as coaching
from ginrummy.features.lobby import routes as lobby
from ginrummy.features.onlookers import routes as onlookers
from ginrummy.features.push import routes as push
from ginrummy.features.stats import routes as statistics
from ginrummy.features.tournaments import routes as tournaments
from ginrummy.web.api import (
    doctor,
    players,
    tables,
)

_PLAYING = (tables, lobby, players, accounts, statistics, coaching)
_CLUB = (challenges, onlookers, tournaments, push)
ROUTERS = [part.router for part in (*_PLAYING, *_CLUB, doctor)]
