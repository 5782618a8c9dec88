"""Collect the texts for translators in messages.pot, and bring each .po file up to date.

Babel keeps the catalogs. The calls are found with each language's own parser, because Babel's
extractors miss some nested ones, in Python and in JavaScript.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment
from jinja2.ext import extract_from_ast

PACKAGE = Path(__file__).parents[1] / "src" / "ginrummy"
FRONTEND = Path(__file__).parents[1] / "frontend"
# What each function's first arguments are.
FUNCTIONS = {
    "_": ("msgid",),
    "gettext": ("msgid",),  # what {% trans %} calls
    "markup": ("msgid",),
    "ngettext": ("msgid", "plural"),
    "pgettext": ("context", "msgid"),
}
# A line that holds only a comment, in any of the three languages.
_COMMENT = re.compile(r"\s*(?:#|//|/\*+|\{#-?)\s*(.*?)\s*(?:\*/|-?#\})?\s*")
_NO_TEXTS = re.compile(r"/vendor/|\.test\.js$")
# These would change when no text has.
_VOLATILE_HEADERS = re.compile(rb'^"(?:POT-Creation-Date|Generated-By): .*\n', re.MULTILINE)


class Call(NamedTuple):
    path: Path
    line: int
    function: str
    arguments: Sequence[str | None]  # None for one that is not a string literal


class NotLiteral(Exception):
    """A text is computed, so no translator would see it."""


def _python_calls(package: Path) -> Iterator[Call]:
    def literal(node: ast.expr) -> str | None:
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        return ast.literal_eval(node) if is_text else None

    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes(), path)):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield Call(path, node.lineno, node.func.id, list(map(literal, node.args)))


def _template_calls(package: Path) -> Iterator[Call]:
    environment = Environment(extensions=["jinja2.ext.i18n"])
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    for path in package.rglob("*.html"):
        template = environment.parse(path.read_text("utf-8"), filename=str(path))
        for line, function, found in extract_from_ast(template):
            yield Call(path, line, function, found if isinstance(found, tuple) else [found])


def _script_calls(frontend: Path) -> Iterator[Call]:
    paths = [path for path in frontend.rglob("*.js") if not _NO_TEXTS.search(path.as_posix())]
    printed = subprocess.check_output(["node", Path(__file__).with_name("calls.js"), *paths])
    for path, calls in zip(paths, json.loads(printed), strict=True):
        yield from (Call(path, *call) for call in calls)


def _note_above(call: Call) -> list[str]:
    """The comment directly above a call, from the line that starts with "Translators:"."""
    note = ""
    for line in reversed(call.path.read_text("utf-8").split("\n")[: call.line - 1]):
        if not (comment := _COMMENT.fullmatch(line)):
            break
        note = f"{comment[1]} {note}".strip()
        if note.startswith("Translators:"):
            return [note]
    return []


def extract(package: Path = PACKAGE, frontend: Path = FRONTEND) -> Catalog:
    """Every text that is marked for translation, by file and then by line."""
    catalog = Catalog(
        project="ginrummy", header_comment="# The texts of Gin Rummy.", charset="utf-8", fuzzy=False
    )
    calls = [*_python_calls(package), *_template_calls(package), *_script_calls(frontend)]
    calls = [call for call in calls if call.function in FUNCTIONS]
    last_line = None
    for call in sorted(calls, key=lambda call: (call.path.parts, call.line)):
        names = FUNCTIONS[call.function]
        texts = {name: text for name, text in zip(names, call.arguments, strict=False) if text}
        if len(texts) < len(names):
            raise NotLiteral(f"{call.path}:{call.line}: {call.function}() needs literal text.")
        root = frontend if call.path.suffix == ".js" else package
        catalog.add(
            (texts["msgid"], texts["plural"]) if "plural" in texts else texts["msgid"],
            context=texts.get("context"),
            locations=[(call.path.relative_to(root).as_posix(), call.line)],
            # A note is for the first text on its line.
            auto_comments=[] if (call.path, call.line) == last_line else _note_above(call),
        )
        last_line = call.path, call.line
    return catalog


def _serialized(catalog: Catalog) -> bytes:
    for entry in catalog:
        # Babel takes "1% of" for a placeholder, which translators' tools would then demand.
        if "%(" not in str(entry.id):
            entry.flags.discard("python-format")
    file = BytesIO()
    write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)
    return _VOLATILE_HEADERS.sub(b"", file.getvalue()).rstrip() + b"\n"


def _update(catalog: Catalog, template: Catalog) -> None:
    """A text that has been reworded keeps its old translation as a draft. A new text gets none."""
    drafted = {entry.id for entry in catalog if entry.fuzzy}
    in_use = {entry.id if isinstance(entry.id, str) else entry.id[0] for entry in template}
    catalog.update(template)
    for entry in catalog:
        if entry.id not in drafted and entry.fuzzy and in_use & {*entry.previous_id[:1]}:
            entry.string = ("",) * len(entry.string or ()) if entry.pluralizable else ""
            entry.flags.discard("fuzzy")


def stale_files(package: Path, frontend: Path, merge: bool) -> dict[Path, bytes]:
    """Each file in locales/ that is out of date, with what it should hold."""
    template, folder = extract(package, frontend), package / "i18n" / "locales"
    wanted = {folder / "messages.pot": _serialized(template)}
    for path in sorted(folder.glob("*.po")) if merge else []:
        with path.open("rb") as file:
            catalog = read_po(file, locale=path.stem, abort_invalid=True)
        _update(catalog, template)
        wanted[path] = _serialized(catalog)
    return {
        path: content
        for path, content in wanted.items()
        # Read as text, because Git may have checked it out with Windows line ends.
        if not path.exists() or path.read_text("utf-8") != content.decode()
    }


def main(
    arguments: Sequence[str] | None = None, package: Path = PACKAGE, frontend: Path = FRONTEND
) -> int:
    parser = argparse.ArgumentParser("python -m tools.messages", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    parser.add_argument(
        "--merge", action=argparse.BooleanOptionalAction, default=True, help="the .po files too"
    )
    options = parser.parse_args(arguments)
    is_check = options.check
    try:
        stale = stale_files(package, frontend, options.merge)
    except NotLiteral as error:
        print(error, file=sys.stderr)
        return 1
    for path, content in stale.items():
        if is_check:
            print(f"{path.name} is out of date: run `{parser.prog}`.", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            print(f"Wrote {path.name}.")
    return 1 if is_check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
