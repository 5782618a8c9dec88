"""The router that every part of the API uses."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute


class _UnvalidatedRoute(APIRoute):
    """FastAPI builds no validator for the answer: openapi.py reads its type, when asked."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        options["response_model"] = None
        super().__init__(path, endpoint, **options)


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/api{prefix}", route_class=_UnvalidatedRoute)
