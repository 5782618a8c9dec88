"""Rendering a page in its reader's language."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from jinja2 import BytecodeCache, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader
from jinja2.bccache import Bucket

from ginrummy.engine.spelling import INDICES
from ginrummy.i18n.languages import best_match
from ginrummy.service.errors import EXPECTED
from ginrummy.web.assets import Assets
from ginrummy.web.cookies import renew_cookie
from ginrummy.web.dependencies import anyone
from ginrummy.web.feature import Features
from ginrummy.web.language import language_of
from ginrummy.web.site_map import entries_of, in_groups

FOLDER = Path(__file__).with_name("templates")
# A feature's go by its name, as "NAME/page.html".
_OF_FEATURES = {
    folder.parent.name: FileSystemLoader(folder)
    for folder in FOLDER.parents[1].glob("features/*/templates")
}
_LOADER = ChoiceLoader([FileSystemLoader(FOLDER), PrefixLoader(_OF_FEATURES)])
_SETTING_SECONDS = 2


class _Compiled(BytecodeCache):
    """One for every language. Compiling for each was a third of building the static copy."""

    def __init__(self) -> None:
        self._stored: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._stored.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._stored[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


@lru_cache(maxsize=32)
def _environment(tag: str, assets: Assets) -> Environment:
    """One for all of a language's regions: it is the scripts that write numbers and dates."""
    language = best_match([tag])
    environment = Environment(
        loader=_LOADER, bytecode_cache=_COMPILED, autoescape=True, extensions=["jinja2.ext.i18n"]
    )
    environment.policies["json.dumps_kwargs"] = {"sort_keys": False}
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
    environment.globals.update(language=language, assets=assets, static=f"/static/{assets.stamp}")
    environment.globals["has_site"] = True  # but for a static copy on a plain web host
    environment.globals["in_groups"] = partial(in_groups, language=language)
    environment.globals["indices"] = {
        rank: language.translate(index) for rank, index in INDICES.items()
    }
    return environment


def render(name: str, tag: str, assets: Assets, context: Mapping[str, object]) -> str:
    """It may block, since a language's first page has to read its catalog."""
    return _environment(tag, assets).get_template(f"{name}.html").render(context)


async def page(request: Request, name: str, status: int = 200, **context: Any) -> Response:
    setting, assets = await _language_setting(request), request.state.assets()

    features: Features = request.state.features
    context |= {"features": tuple(features), "map_entries": entries_of(features)}
    context |= {"path": request.url.path, "language_setting": setting}
    context |= {"site_name": request.state.site.settings.name}
    # Choosing the language reads its catalog too.
    html = await run_in_threadpool(
        lambda: render(name, language_of(request, setting or "").tag, assets, context)
    )
    return renew_cookie(request, HTMLResponse(html, status, {"vary": "Accept-Language, Cookie"}))


async def _language_setting(request: Request) -> str | None:
    """None if it can't be read now: a page must still load, to say what is wrong."""
    try:
        async with asyncio.timeout(_SETTING_SECONDS):
            caller = await anyone(request)
    except (*EXPECTED, TimeoutError):
        return None
    return caller.player.language if caller else ""
