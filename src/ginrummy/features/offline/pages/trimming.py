"""Leaving out what a page doesn't use: the deck is 41 KB, and an export has it in 28 pages."""

import re
from xml.etree import ElementTree

_DEFINITIONS = re.compile(r"<defs>.*</defs>", re.DOTALL)
_ID = re.compile(r' id="([\w-]+)"')
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
_INDENT = re.compile(r"(<pre.*?</pre>)|(\n)\s+", re.DOTALL)


def without_indents(html: str) -> str:
    return _INDENT.sub(r"\1\2", html)


def without_unused_cards(html: str) -> str:
    """For a page whose scripts draw no card."""
    (deck,) = _DEFINITIONS.findall(html)
    shapes = [ElementTree.tostring(each, "unicode") for each in ElementTree.XML(deck)]
    shape_with = {name: shape for shape in shapes for name in _ID.findall(shape)}
    used: set[str] = set()
    unread = [html.replace(deck, "")]
    while unread:
        named = {
            shape_with[name] for name in _REFERENCE.findall(unread.pop()) if name in shape_with
        }
        unread += named - used
        used |= named
    kept = "".join(shape for shape in shapes if shape in used)
    return html.replace(deck, f"<defs>{kept.replace(' />', '/>')}</defs>")
