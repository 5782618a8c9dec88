"""The manual's links lead somewhere, and its reference has every option of the server."""

import doctest
import re
from pathlib import Path

import typer

from ginrummy.cli.serve import serve
from ginrummy.engine.cards import NAMES
from ginrummy.engine.shuffle import commitment_to, shuffled

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"]\((?!http)(\S+?)\)", prose(page))
    ]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not leads_somewhere(page, link)] == []


def test_the_reference_has_every_option_of_the_server():
    app = typer.Typer(add_completion=False)
    app.command()(serve)
    options = {each.opts[0] for each in typer.main.get_command(app).params}
    section = prose(ROOT / "docs/server.md").split("## Options")[1].split("\n## ")[0]
    assert set(re.findall(r"`(--[a-z-]+)`", section)) == options


def test_the_example_of_checking_a_deal_runs_and_agrees_with_the_engine():
    page = ROOT / "docs/formats.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    secret, text = "0" * 64, page.read_text("utf-8")
    assert repr(commitment_to(secret)[:16]) in text
    assert repr([NAMES[card] for card in shuffled(secret, ("k3Zp", ""))[:5]]) in text
