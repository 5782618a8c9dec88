"""Holding what the server really sends to the types that OpenAPI and the browser are given."""

import json
import re

from pydantic import TypeAdapter

from ginrummy.features import installed
from ginrummy.web.api.openapi import answer_types
from tests.support.client import Client

ANSWERS = {(path, method): answer for path, method, answer in answer_types(installed())}


def routes_of(*modules):
    """The keys of ANSWERS that these modules of web/api/ serve."""
    routes = [route for module in modules for route in module.router.routes]
    served = {
        (route.path, verb.lower()) for route in routes for verb in getattr(route, "methods", ())
    }
    return served & set(ANSWERS)


def check(answer_type, text):
    """No key missing or extra, and no value of another type."""
    TypeAdapter(answer_type).validate_json(text, strict=True, extra="forbid")


class CheckedClient(Client):
    """Adds each route that it has called to the set `checked`."""

    def __init__(self, server, checked, name=None):
        self.checked = checked
        super().__init__(server, name)

    def ok(self, method, path, body=None):
        answer = super().ok(method, path, body)
        route = next(
            (pattern, verb)
            for pattern, verb in ANSWERS
            if verb == method.lower()
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", pattern), "/api" + path.split("?")[0])
        )
        check(ANSWERS[route], json.dumps(answer))
        self.checked.add(route)
        self.token = answer.get("token", self.token)
        return answer
