"""Reading a static copy as a browser would."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import urljoin

_IN_SCRIPT = re.compile(r"""(?:from|import)\s*\(?["`](\.[^"`]+)["`]""")
_IN_STYLES = re.compile(r'url\((?!"?data:|#|%23)([^)]+)\)')
# lib/html.js's addStylesheet takes a path in the folder of scripts and styles.
_ADDED_STYLES = re.compile(r"`(features/[\w/-]+\.css)`")


class _Addresses(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, _tag, attributes):
        self.found += [value for name, value in attributes if name in ("href", "src")]


def json_in(page, name):
    found = re.search(f'<script type="application/json" id="{name}">(.*?)</script>', page)
    return found and json.loads(found[1])


def references(url, body):
    """Every address that the file names, in full."""
    named = []
    if url.endswith("/"):
        named = _Addresses(body.decode()).found
        if (device := json_in(body.decode(), "device")) and device["runtime"]:
            named += [device["root"], device["worker"], *device["runtime"].values()]
    elif url.endswith(".webmanifest"):
        manifest = json.loads(body)
        named = [manifest["start_url"], manifest["scope"]]
        named += [icon["src"] for icon in manifest["icons"]]
    elif url.endswith(".css"):
        named = _IN_STYLES.findall(body.decode())
    elif static := re.match(r"(.*/static/[^/]+/).*\.js$", url):
        named = _IN_SCRIPT.findall(body.decode())
        named += [static[1] + path for path in _ADDED_STYLES.findall(body.decode())]
    return {urljoin(url, each) for each in named}
