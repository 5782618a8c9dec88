"""Building the static copy, from the site's own templates and scripts.

Each page is rendered as the site would have it, and its addresses are then made relative. Whatever
those name in /static/, and all that that can load, goes into the copy.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import orjson

from ginrummy.bots.levels import Level
from ginrummy.features.offline.pages import manifests
from ginrummy.features.offline.pages.files import File, digest
from ginrummy.features.offline.pages.trimming import without_indents, without_unused_cards
from ginrummy.i18n import _, languages
from ginrummy.service.site_settings import SiteSettings
from ginrummy.web.api.answers import strangers_site_json
from ginrummy.web.assets import Assets
from ginrummy.web.feature import Features, MapEntry, StaticPage
from ginrummy.web.responses import encode
from ginrummy.web.site_map import entries_of
from ginrummy.web.templating import render

# On a site, finished games go to the profile.
_RESULTS = StaticPage("/results", "offline/results", {"levels": list(Level)})
_TO_RESULTS = MapEntry("me", 10, _("Your results"), _("and your records"), page=_RESULTS.path)
_WORKER = "features/offline/python.worker.js"
_ADDRESS = re.compile(r'\b(href|src)="(/[^"]*)"')
_QUERY_OR_FRAGMENT = re.compile(r"(?=[?#])|$")
# The stamp is a hash of the pages too, so it goes into them last.
_STAMP = "the-release-stamp"


@dataclass(frozen=True)
class Copy:
    stamp: str
    files: list[File]


def build(
    assets: Assets,
    features: Features,
    settings: SiteSettings,
    runtime: Mapping[str, bytes],
    has_site: bool,
) -> Copy:
    """`runtime` is empty on a site that has not fetched it."""
    files = list(_Builder(assets, features, settings, runtime, has_site).files())
    pages = (file.body for file in files if file.is_page)
    stamp = digest(*pages, *(file.url.encode() for file in files))

    def stamped(page: File) -> File:
        return replace(page, body=page.body.replace(_STAMP.encode(), stamp.encode()))

    return Copy(stamp, [stamped(file) if file.is_page else file for file in files])


@dataclass
class _Builder:
    assets: Assets
    features: Features
    settings: SiteSettings
    runtime: Mapping[str, bytes]
    has_site: bool

    def files(self) -> Iterator[File]:
        named = {_WORKER} if self.runtime else set()
        for url, tag, html in self._rendered():
            addresses = (found[2] for found in _ADDRESS.finditer(html))
            named.update(filter(None, map(self._asset_at, addresses)))
            text = without_indents(self._with_relative_addresses(html, url, tag))
            yield File(url, text.encode(), tag if url else None)
        if not self.has_site:
            named.update(manifests.icons(self.assets))
            yield from self._web_manifests.values()
        for name in sorted(named.union(*map(self.assets.loaded_by, named))):
            yield File(self._asset_url(name), self.assets.read(name), _language_of(name))
        yield from self._runtime_files.values()

    def _rendered(self) -> Iterator[tuple[str, str, str]]:
        """Each page's URL, its language, and its text as the site would send it."""
        shared = {
            "head": "offline/head.html",
            "frame_script": "features/offline/frame.page.js",
            "stamp": _STAMP,
            "has_site": self.has_site,
            "features": [name for name, each in self.features.items() if each.is_in_static_copy],
            "map_entries": self._map_entries,
            "rules": self.settings.rules,
            "site_name": self.settings.name,
            "language_setting": None,
        }
        offered = {"languages": languages.tags(), "pages": [_folder(path) for path in self._pages]}
        yield "", "en", render("offline/index", "en", self.assets, shared | {"offered": offered})
        for tag in languages.tags():
            yield f"{tag}/", tag, render("table", tag, self.assets, shared | self._for_table(tag))
            for path, page in self._pages.items():
                url = f"{tag}/{_folder(path)}"
                device = self._device(url) if page.has_script else None
                context = {**shared, **page.context, "path": path, "device": device}
                html = render(page.template, tag, self.assets, context)
                yield url, tag, html if page.has_script else without_unused_cards(html)

    def _for_table(self, tag: str) -> dict[str, object]:
        site = encode(strangers_site_json(self.settings), languages.best_match([tag]))
        # They are in JSON there, where no address is made relative.
        entries = [
            entry._replace(page=_folder(entry.page)) if entry.page else entry
            for entry in self._map_entries
        ]
        device = self._device(f"{tag}/")
        return {"site": orjson.loads(site), "device": device, "map_entries": entries}

    def _device(self, page: str) -> dict[str, object]:
        runtime = {name: _relative(file.url, page) for name, file in self._runtime_files.items()}
        return {
            "root": _relative("", page),
            "hasSite": self.has_site,
            "worker": _relative(self._asset_url(_WORKER), page),
            "runtime": runtime or None,
        }

    @cached_property
    def _pages(self) -> dict[str, StaticPage]:
        """All but the table, by their paths on the site."""
        pages = [
            page._replace(template=f"{name}/{page.template}")
            for name, feature in self.features.items()
            for page in feature.static_pages
            if self.has_site or not page.needs_site
        ]
        return {page.path: page for page in (pages if self.has_site else [*pages, _RESULTS])}

    @cached_property
    def _map_entries(self) -> list[MapEntry]:
        entries = [*entries_of(self.features), _TO_RESULTS]
        return [entry for entry in entries if entry.page in self._pages or not entry.needs_site]

    @cached_property
    def _runtime_files(self) -> dict[str, File]:
        return {
            name: File(f"runtime/{digest(body)}/{name}", body, is_runtime=True)
            for name, body in self.runtime.items()
        }

    @cached_property
    def _web_manifests(self) -> dict[str, File]:
        """An export's, by the addresses of the site's."""
        static = self._asset_url("")
        return {
            f"/manifest.webmanifest?lang={tag}": manifests.in_language(self.assets, tag, static)
            for tag in languages.tags()
        }

    def _asset_at(self, address: str) -> str | None:
        folder, found, name = address.partition(f"/static/{self.assets.stamp}/")
        return name if found and not folder else None

    def _asset_url(self, name: str) -> str:
        if self.has_site:
            return f"/static/{self.assets.stamp}/{name}"
        # GitHub Pages leaves out a folder whose name starts with "~".
        return f"static/{self.assets.stamp.removeprefix('~')}/{name}"

    def _url_of(self, address: str, tag: str) -> str:
        """Where an address of the site's is in the copy. One that the copy lacks stays as it is."""
        path, rest = _QUERY_OR_FRAGMENT.split(address, maxsplit=1)
        if name := self._asset_at(path):
            return self._asset_url(name)
        if path == "/" or path in self._pages:
            return f"{tag}/{_folder(path)}{rest}"
        if not self.has_site and address in self._web_manifests:
            return self._web_manifests[address].url
        return address

    def _with_relative_addresses(self, html: str, page: str, tag: str) -> str:
        return _ADDRESS.sub(
            lambda found: f'{found[1]}="{_relative(self._url_of(found[2], tag), page)}"', html
        )


def _folder(path: str) -> str:
    """A plain web host has a page as the index.html of a folder: /guide is in guide/."""
    return posixpath.join(path, "").lstrip("/")


def _relative(url: str, page: str) -> str:
    return url if url.startswith("/") else "../" * page.count("/") + url


def _language_of(name: str) -> str | None:
    return next(
        (tag for tag in languages.tags() if name.startswith(f"catalogs/{tag.lower()}/")), None
    )
