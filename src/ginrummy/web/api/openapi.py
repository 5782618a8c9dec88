"""The OpenAPI description: FastAPI's of the requests, with the answers and socket messages added.

It is the API's reference, so the docstrings of routes, their dependencies and their types are
written for a client's author. It is built when first asked for, which keeps the schemas out of the
server's start.
"""

import json
import re
from collections.abc import Iterator
from importlib.metadata import version
from inspect import cleandoc
from types import new_class
from typing import Any, get_args, get_origin, get_type_hints

from fastapi import APIRouter, FastAPI
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import TypedDictSchema
from typing_extensions import is_typeddict

from ginrummy.web.api import doctor, opening, players, tables
from ginrummy.web.api.messages import ClientMessage, ServerMessage
from ginrummy.web.feature import Features
from ginrummy.web.responses import Json, RefusalJson


def routers(features: Features) -> list[APIRouter]:
    """Requests are matched in this order, so the busiest come first."""
    core = (part.router for part in (tables, opening, players, doctor))
    return [*core, *(feature.router for feature in features.values())]


def _routes(features: Features) -> Iterator[APIRoute]:
    for router in routers(features):
        yield from (route for route in router.routes if isinstance(route, APIRoute))


def answer_types(features: Features) -> Iterator[tuple[str, str, Any]]:
    """The path, method and answer of each route that returns `Json`."""
    for route in _routes(features):
        returned = get_type_hints(route.endpoint)["return"]
        for method in route.methods or () if get_origin(returned) is Json else ():
            [answer] = get_args(returned)
            whole = _with_more_keys(answer, route.path, features) if method == "GET" else answer
            yield route.path, method.lower(), whole


def _with_more_keys(answer: type, path: str, features: Features) -> type:
    adding = (each.more_keys[path] for each in features.values() if path in each.more_keys)
    parts = (answer, *(get_type_hints(more)["return"] for more in adding))
    return answer if len(parts) == 1 else new_class(answer.__name__, parts)


def description(features: Features) -> dict[str, Any]:
    app = FastAPI(title="ginrummy", version=version("ginrummy"))
    for router in routers(features):
        app.include_router(router)
    described, answers = app.openapi(), list(answer_types(features))
    unions: dict[str, object] = {"ServerMessage": ServerMessage, "ClientMessage": ClientMessage}
    for feature in features.values():
        unions |= feature.socket_messages
    types = {answer for *_, answer in answers} | {RefusalJson, *unions.values()}
    schema_of, definitions = _schemas(types)

    for path, method, answer in answers:
        described["paths"][path][method]["responses"]["200"] = _response("Done", schema_of[answer])
    for route in _routes(features):
        callers = " ".join(dict.fromkeys(_conditions(route.dependant))) or "It needs no player."
        for method in route.methods or () if route.include_in_schema else ():
            operation = described["paths"][route.path][method.lower()]
            operation["description"] = f"{route.description}\n\n{callers}"
    for operations in described["paths"].values():
        for operation in operations.values():
            # FastAPI's own 422 is replaced, since every error here has one shape.
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = _response("Refused", schema_of[RefusalJson])
    bodies = described["components"]["schemas"]
    del bodies["HTTPValidationError"], bodies["ValidationError"]
    messages = {name: schema_of[union] for name, union in unions.items()}
    described["components"]["schemas"] = dict(sorted((bodies | definitions | messages).items()))
    return _without_suffixes(described)


def _conditions(dependant: Dependant) -> Iterator[str]:
    """Who may call a route: the docstrings of its dependencies, in the order that they run."""
    for dependency in dependant.dependencies:
        yield from _conditions(dependency)
        if dependency.call.__doc__:
            yield dependency.call.__doc__


class _WithInheritedDocstrings(GenerateJsonSchema):
    """A TypedDict has its bases' keys, so its description needs what they say of those."""

    def typed_dict_schema(self, schema: TypedDictSchema) -> JsonSchemaValue:
        described = super().typed_dict_schema(schema)
        if docstrings := list(_docstrings(schema.get("cls"))):
            described["description"] = "\n\n".join(docstrings)
        return described


def _docstrings(kind: Any) -> Iterator[str]:
    if is_typeddict(kind):
        if kind.__doc__:
            yield cleandoc(kind.__doc__)
        for base in kind.__orig_bases__:
            yield from _docstrings(base)


def _schemas(types: set[Any]) -> tuple[dict[Any, Any], dict[str, Any]]:
    """Each type's schema, and the named schemas that those refer to."""
    by_type, named = TypeAdapter.json_schemas(
        [(kind, "serialization", TypeAdapter(kind)) for kind in types],
        ref_template="#/components/schemas/{model}",
        schema_generator=_WithInheritedDocstrings,
    )
    return {kind: schema for (kind, _), schema in by_type.items()}, named["$defs"]


def _response(meaning: str, schema: object) -> dict[str, object]:
    return {"description": meaning, "content": {"application/json": {"schema": schema}}}


def _without_suffixes(described: dict[str, Any]) -> dict[str, Any]:
    """`TableJson` is `Table` to a client: only our Python has another `Table`."""
    renamed: dict[str, Any] = json.loads(re.sub(r'(?<=\w)Json(?=")', "", json.dumps(described)))
    if len(renamed["components"]["schemas"]) != len(described["components"]["schemas"]):
        raise ValueError("Two schemas have one name, once their suffixes are dropped.")
    return renamed
