"""Every part of the API. Requests are matched in this order, so the busiest come first."""

from ginrummy.web.api import accounts, coaching, lobby, players, socket, statistics, tables

ROUTERS = [part.router for part in (tables, socket, lobby, players, accounts, statistics, coaching)]
