import pytest
from playwright.sync_api import expect

from ginrummy.bots.analysis.drill_hands import drill
from ginrummy.bots.analysis.drills import DrillKind
from ginrummy.engine.cards import each, gather
from ginrummy.engine.melds import melded, shown_layout
from tests.browser.driving import button
from tests.browser.visiting import heading, visit
from tests.support.client import Client, refusal


@pytest.mark.parametrize("kind", DrillKind)
def test_a_drill_is_marked_by_the_odds_and_tells_the_truth(kind):
    for seed in "abc":
        made = drill(kind, seed)
        view, other, offered = made.view, made.other_hand, gather(made.odds)
        assert (other.bit_count(), other & (view.cards | gather(view.discards))) == (10, 0)
        if kind is DrillKind.HOLD:
            assert (offered & view.cards, made.true_of) == (0, offered & other)
        else:
            melding = [c for c in each(offered) if melded(shown_layout(other | 1 << c)) >> c & 1]
            assert (offered & view.cards, made.true_of) == (offered, gather(melding))
        assert made.is_right(made.ranked[: made.to_mark])
        assert not made.is_right(made.ranked[-made.to_mark :])
    assert drill(kind, seed) == made


def test_a_drill_needs_no_player_and_refuses_bad_answers_by_name(server):
    visitor = Client(server, token="")
    asked = visitor.ok("GET", "/drills/next?kind=hold")
    path, choices = f"/drills/{asked['id']}", asked["choices"]
    told = visitor.ok("POST", path, {"cards": choices[:3]})
    assert sorted(each["card"] for each in told["cards"]) == sorted(choices)
    for cards in (choices[:2], [*choices[:2], asked["view"]["cards"][0]]):
        assert refusal(visitor.ask("POST", path, {"cards": cards})) == (422, "illegal")
    assert refusal(visitor.ask("POST", path, {"cards": "7x"})) == (422, "malformed")
    assert refusal(visitor.ask("POST", "/drills/hold-1", {"cards": "7h"})) == (404, "not-found")
    assert refusal(visitor.ask("GET", "/drills/next?kind=guess")) == (422, "malformed")


def test_three_cards_are_marked_and_the_truth_follows_beside_the_odds(new_page, website):
    page = visit(new_page(), "/drill?kind=hold")
    drill_id = page.locator(".drill").get_attribute("data-drill")
    cards = page.locator(".choices .card").evaluate_all("all => all.map(it => it.dataset.card)")
    told = Client(website, token="").ok("POST", f"/drills/{drill_id}", {"cards": cards[:3]})
    button(page, "Show the answer").click(force=True)
    expect(page.get_by_role("alert")).to_have_text("First tap three cards.")
    likeliest = told["cards"][:3]
    for card in [told["cards"][-1], *likeliest]:  # the fourth mark replaces the first
        page.locator(f".choices button:has([data-card='{card['card']}'])").click()
    button(page, "Show the answer").click()
    expect(heading(page, "Well read!")).to_be_focused()
    found = sum(card["truth"] for card in likeliest)
    expect(page.locator(".truth")).to_contain_text(f"held {found} of your three")
    expect(page.locator(".truth dl .card")).to_have_count(10)
    button(page, "Next hand").click()
    expect(page.locator(".drill")).not_to_have_attribute("data-drill", drill_id)
    expect(page.locator(".choices [aria-pressed=false]")).to_have_count(8)
