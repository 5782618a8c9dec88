"""The guide and the page on fair play. Their pictures and sums are worked out by the engine."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fastapi import APIRouter, Request, Response

from ginrummy.engine.cards import ALL_CARDS, NAMES, each, names, parse_card, parse_cards, value_of
from ginrummy.engine.layoffs import extensions, knock_layouts
from ginrummy.engine.melds import best_layouts, deadwood, runs_and_sets
from ginrummy.engine.rules import FULL_STOCK, MOST_TAKES, PRESETS, VOID_STOCK, Rules
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.showdown import ResultJson, check_layout, settle
from ginrummy.engine.tally import tally
from ginrummy.i18n import Percent, joined
from ginrummy.table.payload import arranged
from ginrummy.web.dependencies import TheSite
from ginrummy.web.feature import StaticPage, with_more_keys
from ginrummy.web.templating import page

FIGURES = json.loads(Path(__file__).with_name("figures.json").read_bytes())

router = APIRouter(include_in_schema=False)


def showdown(rules: Rules, knocker: str, defender: str) -> ResultJson:
    """The result of a knock by seat 0, under the standard limit: a site's own may be lower."""
    rules = replace(rules, knock_limit=PRESETS["standard"].knock_limit)
    parse_cards(f"{knocker} {defender}")  # refuses an example that uses a card twice
    held = parse_cards(knocker), parse_cards(defender)
    layout = knock_layouts(held[0])[0]
    check_layout(held[0], layout, rules.knock_limit)
    return settle(rules, 0, held, layout).to_json()


def sheets(rules: Rules, wins: list[tuple[Seat, int]]) -> Iterator[tuple[range, Sheet]]:
    """For each won hand, the games that it scores in, and the sheet after it."""
    sheet = Sheet.blank(rules)
    for winner, points in wins:
        scored_in, sheet = sheet.next_win_scores_in(winner), sheet.with_win(rules, winner, points)
        yield scored_in, sheet


def outs(text: str, gone: str = "") -> list[str]:
    """The cards still to be had that would make a meld out of some of these."""
    cards = parse_cards(text)
    live = ALL_CARDS & ~cards & ~parse_cards(gone)
    return [NAMES[card] for card in each(live) if deadwood(cards | 1 << card) < deadwood(cards)]


def extending(text: str) -> list[str]:
    """The cards that would lengthen one of the melds among these."""
    return names(extensions(*runs_and_sets(best_layouts(parse_cards(text))[0])))


_FOR_EXAMPLES = {
    "presets": PRESETS,
    "full_stock": FULL_STOCK,
    "void_stock": VOID_STOCK,
    "most_takes": MOST_TAKES,
    "arranged": lambda text: arranged(parse_cards(text)),
    "showdown": showdown,
    "sheets": sheets,
    "outs": outs,
    "extending": extending,
    "tally": tally,
    "value": lambda card: value_of(parse_card(card)),
    "figures": FIGURES,
    "percent": lambda share: joined([Percent(share)]),
}

CHAPTERS = [
    StaticPage("/guide", "start", _FOR_EXAMPLES),
    StaticPage("/guide/rules", "rules", _FOR_EXAMPLES),
    StaticPage("/guide/scoring", "scoring", _FOR_EXAMPLES),
    StaticPage("/guide/strategy", "strategy", _FOR_EXAMPLES),
    StaticPage("/guide/club", "club", _FOR_EXAMPLES, needs_site=True),
    StaticPage("/guide/questions", "questions", _FOR_EXAMPLES),
    StaticPage("/fair", "fair", _FOR_EXAMPLES, needs_site=True),
]


def _add_route(chapter: StaticPage) -> None:
    @router.api_route(chapter.path, methods=["GET", "HEAD"])
    async def show(request: Request, site: TheSite) -> Response:
        own = {**chapter.context, "rules": site.settings.rules}
        context = await with_more_keys(request, chapter.path, None, own)
        return await page(request, f"guide/{chapter.template}", 200, **context)


for _chapter in CHAPTERS:
    _add_route(_chapter)
