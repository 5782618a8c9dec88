"""The guide and the page on fair play. Their pictures and sums are worked out by the engine."""

from fastapi import APIRouter, Request, Response

from ginrummy.engine.cards import ALL_CARDS, NAMES, each, names, parse_card, parse_cards, value_of
from ginrummy.engine.layoffs import extensions, knock_layouts
from ginrummy.engine.melds import best_layouts, deadwood, runs_and_sets
from ginrummy.engine.rules import FULL_STOCK, MOST_TAKES, PRESETS, VOID_STOCK, Rules
from ginrummy.engine.showdown import ResultJson, check_layout, settle
from ginrummy.engine.tally import tally
from ginrummy.service.site import Site
from ginrummy.table.payload import arranged
from ginrummy.web.dependencies import TheSite
from ginrummy.web.templating import page

TOPICS = ("rules", "scoring", "strategy", "club", "questions")

router = APIRouter(include_in_schema=False)


def showdown(rules: Rules, knocker: str, defender: str) -> ResultJson:
    """The result of a knock by seat 0."""
    parse_cards(f"{knocker} {defender}")  # refuses an example that uses a card twice
    held = parse_cards(knocker), parse_cards(defender)
    layout = knock_layouts(held[0])[0]
    check_layout(held[0], layout, rules.knock_limit)
    return settle(rules, 0, held, layout).to_json()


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
    "outs": outs,
    "extending": extending,
    "tally": tally,
    "value": lambda card: value_of(parse_card(card)),
}


async def _chapter(request: Request, site: Site, name: str) -> Response:
    rules = PRESETS[site.policy.preset]
    return await page(request, f"guide/{name}", 200, rules=rules, **_FOR_EXAMPLES)


@router.api_route("/guide", methods=["GET", "HEAD"])
async def start(request: Request, site: TheSite) -> Response:
    return await _chapter(request, site, "start")


@router.api_route("/guide/{name}", methods=["GET", "HEAD"])
async def topic(request: Request, site: TheSite, name: str) -> Response:
    if name not in TOPICS:
        return await page(request, "missing", 404)
    return await _chapter(request, site, name)


@router.api_route("/fair", methods=["GET", "HEAD"])
async def fair(request: Request, site: TheSite) -> Response:
    return await _chapter(request, site, "fair")
