"""The routes, commands and library, in a form that `differences` can compare with a release's."""

import inspect
import re

import ginrummy as package
from ginrummy import pettingzoo
from tests.support.client import HTTP
from tests.support.command import ginrummy

_PLAIN_HELP = "import typer.core; typer.core.HAS_RICH = False"


def routes(server):
    """Each route of the OpenAPI description, with its query parameters and its body's fields."""
    description = HTTP.get(f"{server.url}/api/openapi.json").json()

    def resolved(schema):
        name = schema.get("$ref", "").rpartition("/")[2]
        return description["components"]["schemas"][name] if name else schema

    def accepted(schema):
        schema = resolved(schema)
        if "anyOf" in schema:
            return [kind for choice in schema["anyOf"] for kind in accepted(choice)]
        return schema.get("enum") or [schema.get("type", "anything")]

    def inputs(operation):
        for parameter in operation.get("parameters", []):
            if parameter["in"] != "path":
                name = f"{parameter['in']} {parameter['name']}"
                yield name, parameter["schema"], parameter.get("required", False)
        if "requestBody" in operation:
            body = resolved(operation["requestBody"]["content"]["application/json"]["schema"])
            if "anyOf" in body:  # a body that may be left out
                body = resolved(body["anyOf"][0])
            for name, schema in body.get("properties", {}).items():
                yield f"body {name}", schema, name in body.get("required", [])

    return {
        f"{method.upper()} {re.sub('{.*?}', '{}', path)}": {
            name: {"required": required, "accepts": dict.fromkeys(accepted(schema), True)}
            for name, schema, required in inputs(operation)
        }
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    }


def pages(server, paths):
    """The status and media type of each path."""
    answers = {path: HTTP.get(server.url + path) for path in paths}
    return {
        path: [answer.status_code, answer.headers["Content-Type"].partition(";")[0]]
        for path, answer in answers.items()
    }


def commands(*words):
    """Each command's arguments, flags and variables, as its `--help` gives them."""
    text = ginrummy(*words, "--help", prelude=_PLAIN_HELP).stdout

    def entries(heading):
        section = re.search(rf"^{heading}:\n((?: .*\n)*)", text, re.MULTILINE)
        lines = re.sub(r"\n {3,}", "  ", section[1]).splitlines() if section else []
        return [line.strip().partition("  ")[::2] for line in lines]

    inputs = {
        f"argument {number}": {"required": "required]" in notes, "many": "..." in usage}
        for number, (usage, notes) in enumerate(entries("Arguments"), 1)
    }
    for usage, notes in entries("Options"):
        option = {"required": "required]" in notes, "takes_value": "<" in usage}
        if variable := re.search(r"env\s+var:\s+(\w+)", notes):
            option["variable"] = variable[1]
        if default := re.search(r"default:\s+([^\s(;\]]+)[;\]]", notes):
            option["default"] = default[1]
        inputs |= dict.fromkeys(re.findall(r"(?<!\S)--?[\w-]+", usage), option)
    found = {" ".join(["ginrummy", *words]): inputs}
    for name, _ in entries("Commands"):
        found |= commands(*words, name)
    return found


def library():
    """Each public name and each member of a public type, with its parameters."""
    found = {}
    for module in (package, pettingzoo):
        for name in module.__all__:
            value = getattr(module, name)
            found[f"{module.__name__}.{name}"] = _parameters(value)
            for member, each in _members(value).items():
                found[f"{module.__name__}.{name}.{member}"] = _parameters(each)
    return found


def _members(kind):
    """Only those that this package declares."""
    members = {}
    for base in reversed(getattr(kind, "__mro__", ())):
        if base.__module__.startswith("ginrummy."):
            members |= dict.fromkeys(inspect.get_annotations(base)) | dict(vars(base))
    return {name: each for name, each in members.items() if not name.startswith("_")}


def _parameters(value):
    """Of a class, only for the two that callers make themselves."""
    if not (inspect.isfunction(value) or value in (package.Hank, pettingzoo.env)):
        return {}
    return {
        name: {"required": each.default is each.empty and each.kind is not each.VAR_KEYWORD}
        | ({"position": position} if each.kind is each.POSITIONAL_OR_KEYWORD else {})
        for position, (name, each) in enumerate(inspect.signature(value).parameters.items())
    }
