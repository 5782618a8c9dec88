"""Playing at the table page, by its buttons and their names."""

import re

from playwright.sync_api import expect

from ginrummy.bots.arena import simple
from ginrummy.engine.view import parse_view
from tests.support.waiting import until

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_NAMES = {"pass": "Pass", "big-gin": "Big gin!", "ready": "Next hand"}
# The page is waiting for its player: a pile or a card to choose, or a hand that is over.
_WAITING = ".status.yours, .sum, .tally"
_PONG_WITHIN_MS = 4000
# The history has an entry for each open dialog, and gives one up only a while after it has closed.
_IS_HISTORY_SETTLED = """(history.state?.dialogs?.length ?? 0) <=
  document.querySelectorAll("dialog[open] .contents, dialog[open]:not(:has(.contents))").length"""
_TABLE_ID = f'{_IS_HISTORY_SETTLED} && location.pathname.split("/t/")[1]'
_TABLE = f"""() => {{
  const id = {_TABLE_ID};
  return id && fetch(`/api/tables/${{id}}`).then((answer) => answer.json());
}}"""


def card_name(card):
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, name):
    return button(page, card_name(name))


def stock(page):
    return page.get_by_role("button", name=re.compile("^Stock"))


def pile(page):
    return page.get_by_role("button", name=re.compile("^Discard pile"))


def notices(page):
    return page.locator(".feed-notice")


def status(page):
    return page.locator(".status p")


def held(page):
    """The cards in hand, as they are shown from left to right."""
    return page.locator(".hand button").evaluate_all("all => all.map(each => each.dataset.key)")


def await_history(page):
    """After a dialog has closed. Until then the address may be old, and loading a page may fail."""
    until(lambda: page.evaluate(_IS_HISTORY_SETTLED))


def table_id(page):
    page.wait_for_url(re.compile("/t/"))
    return until(lambda: page.evaluate(_TABLE_ID))


def table_of(page):
    """The table as the server has it for this page's player."""
    page.wait_for_url(re.compile("/t/"))
    return until(lambda: page.evaluate(_TABLE))


def wait_until(page, condition):
    """Playwright runs a page's routes and listeners only during a call, so this keeps calling."""
    return until(lambda: page.evaluate("true") and condition())


def go_offline(page):
    """The page's clock must be installed: it skips the wait for an answer to the last ping."""
    page.context.set_offline(True)
    page.wait_for_function("() => !navigator.onLine")
    page.clock.run_for(_PONG_WITHIN_MS)


def open_table(page, address="/"):
    page.goto(address)
    expect(page.locator(".hand button").first).to_be_visible()
    return page


def open_map(page):
    """The Play menu, on any page."""
    button(page, "Play").click()
    return page.get_by_role("dialog")


def choose(page, entry):
    """Pick an entry of the Play menu, on any page."""
    menu = open_map(page)
    menu.get_by_role("button", name=entry).or_(menu.get_by_role("link", name=entry)).click()


def buttons_for(page, move):
    """What a player presses, in order, to make a move."""
    action, _, named = move.partition(" ")
    if action == "discard":
        return [card(page, named), card(page, named)]
    if action == "knock":
        return [card(page, named), button(page, re.compile("^(Knock|Gin!)$"))]
    if action in ("take", "draw"):
        return [pile(page) if action == "take" else stock(page)]
    return [button(page, _NAMES[action])]


def click(target):
    target.click()


def make(page, move, press=click, read=table_of):
    """Make a move, and wait until it is stored. `read` gives the table as it is stored."""
    before = read(page)["version"]
    for target in buttons_for(page, move):
        press(target)
    await_confirmation(page)
    assert read(page)["version"] > before, status(page).all_inner_texts()


def await_confirmation(page):
    """Wait until the server has answered the move that the page is sending, if there is one."""
    expect(page.locator(".status.sending")).to_have_count(0)


def await_turn(page, read=table_of):
    """The table, once the page shows that it is the player's move or that the hand is over."""
    while True:
        expect(page.locator(_WAITING).first).to_be_visible()
        table = read(page)
        view = table["view"]
        if view["result"] or view["final"]:
            expect(page.locator(".sum, .tally").first).to_be_visible()
            return table
        is_shown = sorted(held(page)) == sorted(view["cards"])
        if view["turn"] == view["seat"] and is_shown and page.locator(".status.yours").count():
            return table


def simple_move(table):
    return simple.choose(parse_view(table["view"])).text


def blunder(table):
    """The card that the player can least spare."""
    after = table["hand"]["after"]
    return max(after, key=after.get)


def take_a_turn_each(one, other):
    """Until then, a rated game that is given up gives the winner nothing."""
    for page in (one, other) if table_of(one)["view"]["legal"] else (other, one):
        await_turn(page)
        make(page, "take")
        make(page, await_turn(page)["view"]["legal"][0])


def play_hand(page, press=click, read=table_of):
    """Play against Hank to the showdown, and return the table."""
    while (table := await_turn(page, read))["view"]["turn"] is not None:
        make(page, simple_move(table), press, read)
    return table


def see_tally(page):
    """On from the last showdown of a game that was played out."""
    button(page, "Final score").click()
    tally = page.get_by_role("region", name="Final tally")
    expect(tally).to_be_visible()
    return tally


def play_game(page, press=click, read=table_of):
    """Play against Hank to the last showdown, and return the table."""
    while not (table := play_hand(page, press, read))["view"]["final"]:
        make(page, "ready", press, read)
    return table


def play_together(*pages):
    """Two people play to the last showdown. Returns the first one's table."""
    while True:
        for page in pages:
            expect(page.locator(".hand button, .sum, .tally").first).to_be_visible()
        table = table_of(pages[0])
        view = table["view"]
        if view["final"]:
            return table
        if view["turn"] is None:
            for page in pages:
                make(page, "ready")
            for page in pages:
                expect(page.locator(".hand")).to_be_visible()
        else:
            mover = pages[view["turn"] != view["seat"]]
            make(mover, simple_move(await_turn(mover)))


def radio(page, group, name):
    """One of the pictures in Settings."""
    return page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name, exact=True)


def unfold_terms(page):
    page.get_by_text("Rules, clock and more").click()


def host(page, name, *, private):
    """A private table needs no choices."""
    choose(open_table(page), "Host table")
    page.get_by_label("Your name").fill(name)
    if private:
        expect(page.get_by_label("Table name")).to_have_value(re.compile(r"^\w+ \w+ \w+$"))
        button(page, "Invite players").click()
        expect(button(page, "Copy")).to_be_visible()
        button(page, "Close").click()
    else:
        unfold_terms(page)
        page.get_by_role("switch", name="Private").uncheck()
        button(page, "Open the table").click()
    expect(page.get_by_role("heading", name="Waiting for a player")).to_be_visible()


def expect_opponent(page, name):
    expect(page.get_by_role("region", name="Opponent")).to_contain_text(name)
    expect(page.locator(".hand button")).to_have_count(10)


def panel(page):
    return page.locator(".entry-panel")


def sit_down_together(page, *names):
    """Two on one device, as far as the first cover."""
    choose(page, "Two on one device")
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)
    button(page, "Deal the cards").click()
    expect(panel(page)).to_contain_text("dealt.")


def take_the_device(page, name):
    button(page, f"Show {name}’s cards").click()
    expect(page.locator(".hand button").first).to_be_visible()
