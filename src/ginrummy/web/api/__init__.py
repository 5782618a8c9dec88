"""The JSON API. A route reads its input, calls the service, and shapes the answer."""

from fastapi import APIRouter

from ginrummy.web.api import accounts, lobby, players, socket, statistics, tables

router = APIRouter(prefix="/api")
for part in (tables, socket, lobby, players, accounts, statistics):
    router.include_router(part.router)
