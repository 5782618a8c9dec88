"""An export's web manifests, which make it an app under whatever path it has."""

import json

from ginrummy.features.offline.pages.files import File, digest
from ginrummy.i18n import _, languages
from ginrummy.web.assets import Assets
from ginrummy.web.pages import web_manifest

_ABOUT = _("Play Gin Rummy against Hank. Free, with no adverts and no sign-up.")


def icons(assets: Assets) -> list[str]:
    described = web_manifest(assets, languages.ENGLISH)
    return [icon["src"].removeprefix("/static/") for icon in described["icons"]]


def in_language(assets: Assets, tag: str, static: str) -> File:
    """`static` is the URL of the assets' folder, from the export's root."""
    language = languages.best_match([tag])
    described = web_manifest(assets, language)
    del described["id"]  # It can't be relative to the folder, and it defaults to start_url.
    described |= {"description": language.translate(_ABOUT), "start_url": "../", "scope": "../"}
    for icon in described["icons"]:
        icon["src"] = icon["src"].replace("/static/", f"../{static}")
    body = json.dumps(described).encode()
    return File(f"manifests/{digest(body)}.webmanifest", body, tag)
