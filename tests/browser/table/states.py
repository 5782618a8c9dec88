"""Every state of the table page. Each function leads a page through some, and names each."""

from playwright.sync_api import expect
from websockets.sync.client import connect

from ginrummy.engine.cards import gather
from ginrummy.engine.layoffs import knock_layouts
from tests.browser.driving import (
    await_turn,
    blunder,
    button,
    card,
    choose,
    held,
    make,
    open_table,
    radio,
    see_tally,
    status,
    stock,
    unfold_terms,
)
from tests.browser.staging import (
    SOCKET,
    Guest,
    Match,
    finish_hand,
    first_offer,
    may,
    never_knock,
    run_down_clocks,
    to_discard,
    to_draw,
    with_melds_to_break,
    won_by,
)

LONG_NAME = "Wolfgang Wilhelm Wommack"
ARABIC_NAME = "عبد الرحمن بن خلدون"
# As long as Hank's reasons get.
LONG_REASON = (
    "The Q♥ is the easiest to spare: only the 10♥, J♥, Q♣ or Q♠ would meld it, and no other "
    "queen has been seen, and Hank picked up the 9♥, 10♦ and K♥."
)


def with_layouts(view):
    move = next((move for move in view.legal if move.action == "knock"), None)
    if move is None or sum(each.action == "knock" for each in view.legal) > 1:
        return False
    return len(knock_layouts(view.cards ^ 1 << move.card, gather((*view.discards, move.card)))) > 1


def with_layoffs(view):
    return won_by(0)(view) and view.result.knocker == 0 and len(view.result.layoffs) >= 2


def lost_on_totals(server):
    """You reach the target in three hands, after your rival has won seven small ones."""
    match = Match(server, rules={"preset": "classic", "game_bonus": 0, "line_bonus": 50})
    for wanted in [won_by(1, 1, 14)] * 7 + [won_by(0, 34, 49)] * 3:
        match.deal_until(wanted)
    return match


def against_hank(server, page):
    await_turn(open_table(page))
    yield "first up-card"
    hint = {"move": "take", "why": LONG_REASON, "chance": 0.5}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("Hint: take")
    yield "hint"
    make(page, "take")
    table = await_turn(page)
    card(page, next(each for each in held(page) if each != table["view"]["drawn"])).click()
    yield "lifted card"
    page.get_by_role("button", name="change his level").click()
    yield "Hank's level"
    button(page, "Close").click()
    choose(page, "New game")
    yield "leaving"
    button(page, "Keep playing").click()
    choose(page, "Resign")
    button(page, "Resign").click()
    expect(button(page, "Play again")).to_be_visible()
    yield "resigned"
    choose(page, "Tutorial")
    for _ in range(3):
        button(page, "Go on").click()
    yield "tutorial"


def coached(server, page):
    ann = Guest(server, "Ann")
    table = with_melds_to_break(server, ann)
    ann.opens(page, f"/t/{table['id']}")
    choose(page, "Settings")
    page.get_by_role("switch", name="Tutor").check()
    button(page, "Close").click()
    for _ in range(2):
        card(page, blunder(table)).click()
    expect(button(page, "Take it back")).to_be_visible()
    yield "the tutor"
    button(page, "Take it back").click()
    button(page, "Why?").click()
    expect(page.locator(".comparison")).to_be_visible()
    yield "why"
    ann.opens(page, "/?daily")
    finish_hand(ann, await_turn(page)["id"])
    expect(button(page, "Shared deal, no cuts")).to_be_visible()
    yield "a daily deal's showdown"


def menus(server, page):
    open_table(page)
    button(page, "Settings").click()
    page.get_by_label("Game length").select_option("150")
    yield "settings"
    button(page, "Change house rules").click()
    yield "house rules"
    button(page, "Close").click()
    button(page, "Close").click()
    choose(page, "Join private")
    yield "join private"
    button(page, "Close").click()
    choose(page, "Continue on another device")
    expect(button(page, "Copy")).to_be_visible()
    yield "another device"
    button(page, "Close").click()
    choose(page, "Host table")
    expect(page.get_by_label("Table name")).not_to_have_value("")
    yield "host table"
    unfold_terms(page)
    yield "a hosted table's terms"
    button(page, "Invite players").click()
    expect(button(page, "Copy")).to_be_visible()
    yield "invitation"
    button(page, "Close").click()
    yield "waiting"
    button(page, "Play Hank meanwhile").click()
    expect(page.locator(".hand")).to_be_visible()
    for name in (LONG_NAME, ARABIC_NAME):
        Guest(server, name).post("/tables", opponent="person", rules="classic")
    button(page, "Play").click()
    expect(page.get_by_role("button", name="Waiting for a player")).to_be_visible()
    expect(page.get_by_role("button", name=ARABIC_NAME)).to_be_visible()
    yield "play menu"


def same_room(server, page):
    choose(open_table(page), "Two on one device")
    page.get_by_label("Player 1").fill(LONG_NAME)
    page.get_by_label("Player 2").fill(ARABIC_NAME)
    yield "two on one device"
    button(page, "Deal the cards").click()
    expect(page.locator(".entry-panel .primary")).to_be_enabled()
    yield "a covered hand"


def entry_panels(server, page):
    table = Guest(server, LONG_NAME).post("/tables", opponent="person", private=True)
    page.goto(f"/t/{table['id']}")
    expect(button(page, "Sit down")).to_be_visible()
    yield "sit down"
    page.goto(f"/t/{Match(server).id}")
    expect(page.get_by_role("heading", name="This table is full")).to_be_visible()
    yield "full table"
    page.goto("/continue/code")
    expect(button(page, "Continue on this device")).to_be_visible()
    yield "continue"


def oklahoma_with_a_clock(server, page):
    match = Match(server, LONG_NAME, rules="oklahoma", move_seconds=600)

    def wanted(view):
        took = len(view.history) > 12 and view.history[-2][1].action == "take"
        return to_draw(view) and took and view.doubled and 0 < view.knock_limit < 10

    match.deal_until(wanted).shown_on(page)
    yield "oklahoma, long name and clock"
    match.rival.post(f"/tables/{match.id}/chat", text="What a hand this is turning into. " * 5)
    expect(page.locator(".bubble")).to_be_visible()
    stock(page).click()
    expect(page.locator(".hand button")).to_have_count(11)
    card(page, held(page)[-1]).click()
    yield "chat bubble"
    page.get_by_role("button", name="Chat").click()
    yield "chat"
    button(page, "Report").click()
    expect(page.locator("textarea")).to_be_visible()
    yield "report"
    button(page, "Close").click()
    expect(page.locator("textarea")).to_have_count(0)
    button(page, "Close").click()
    button(page, "This hand").click()
    yield "this hand"


def unusual_states(server, page):
    match = Match(server, ARABIC_NAME, move_seconds=600).deal_until(to_draw)
    match.shown_on(page)
    button(page, "Settings").click()
    radio(page, "Deck", "Four-colour").check()
    button(page, "Close").click()
    yield "four colours and a right-to-left name"
    run_down_clocks(page)
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("Reserve")
    yield "reserve"
    page.route_web_socket(SOCKET, lambda socket: socket.close())
    page.reload()
    expect(status(page)).to_contain_text("Reconnecting")
    yield "reconnecting"


def ranked(server, page):
    ann, rival = (
        Guest(server, name).signs_up(name) for name in ("Rated Ann", "Maximiliana Wommack")
    )
    ann.opens(page, "/?ranked")
    expect(button(page, "Cancel")).to_be_visible()
    yield "ranked wait"
    moves = f"/tables/{rival.post('/ranked')['id']}/moves"
    rival.post(moves, version=1, move="ready")
    expect(page.locator(".hand")).to_be_visible()
    rival.post(moves, version=1, move="resign")
    expect(page.locator(".standing")).to_be_visible()
    yield "rating"


def knocks(server, page):
    Match(server).deal_until(with_layouts).shown_on(page)
    yield "knock with a choice of layouts"
    button(page, "Other melds").click()
    yield "layouts"
    Match(server).deal_until(may("big-gin"), never_knock).shown_on(page)
    yield "big gin"
    match = Match(server).deal_until(lambda view: to_discard(view) and view.stock == 4, never_knock)
    match.shown_on(page)
    yield "low stock"


def endings(server, page):
    checked = page.locator(".deal-badge button")
    Match(server).deal_until(with_layoffs).shown_on(page)
    expect(checked).to_be_visible()
    yield "showdown with layoffs"

    def doubled_undercut(view):
        result = view.result
        return result and result.kind == "undercut" and result.doubled and result.layoffs

    match = Match(server, LONG_NAME, rules="oklahoma", move_seconds=600)
    match.deal_until(doubled_undercut).shown_on(page)
    yield "doubled undercut"
    Match(server).deal_until(lambda view: view.result, never_knock).shown_on(page)
    yield "void hand"
    match = Match(server, LONG_NAME, rules={"target": 1}).deal_until(with_layoffs)
    match.rival.post(f"/tables/{match.id}/rematch")
    match.shown_on(page)
    yield "the last showdown"
    see_tally(page)
    yield "final tally and a rematch"
    see_tally(lost_on_totals(server).shown_on(page))
    expect(checked).to_be_visible()
    yield "lost on totals"
    page.get_by_role("button", name="Score sheet").click()
    yield "score sheet"


def notices(server, page):
    match = Match(server, move_seconds=600).deal_until(to_draw)
    first, second = (match.you.post("/tables", opponent="person", private=True)["id"] for _ in "ab")
    match.shown_on(page)
    rival = Guest(server, LONG_NAME)
    rival.post(f"/tables/{first}/join")
    expect(button(page, "Go to the table")).to_be_visible()
    yield "a call"
    choose(page, "Resign")
    yield "a call in a dialog"
    button(page, "Keep playing").click()
    rival.post(f"/tables/{second}/join")
    for table in (first, second):
        for player, move in [(match.you, "ready"), (rival, "ready"), (rival, "resign")]:
            player.post(f"/tables/{table}/moves", version=1, move=move)
    expect(button(page, "Dismiss all")).to_be_visible()
    yield "endings"
    button(page, "Dismiss all").click()
    rival.post(f"/tables/{first}/rematch")
    expect(button(page, "Decline")).to_be_visible()
    yield "an offer of a rematch"
    page.route("**/rematch/decline", lambda route: route.abort(), times=1)
    button(page, "Decline").click()
    expect(page.locator(".feed-notice .problem")).to_be_visible()
    button(page, "Decline").click()
    expect(button(page, "Decline")).to_have_count(0)
    assert rival.get(f"/tables/{first}")["rematch"] is None


def club(server, page):
    match = Match(server, LONG_NAME, move_seconds=259_200, watchable=True).deal_until(first_offer)
    opponent = match.rival.get("/me")["player"]["id"]
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{match.id}/watch/socket", proxy=None):
        make(match.shown_on(page), "pass")
        expect(page.get_by_role("img", name="1 person is watching")).to_be_visible()
        yield "a slow game with an onlooker"
    choose(page, "Challenge")
    yield "challenge"
    match.rival_plays("resign")
    page.goto(f"/?challenge={opponent}")
    page.get_by_label("Others may watch").check()
    button(page, "Send the challenge").click()
    expect(button(page, "Withdraw")).to_be_visible()
    yield "a challenge sent"
    button(page, "Withdraw").click()
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Hank")
    match.rival.post("/challenges", player=match.you.get("/me")["player"]["id"], watchable=True)
    expect(button(page, "See the terms")).to_be_visible()
    yield "a challenge calls"
    button(page, "Play").click()
    yield "a challenge in the menu"
    page.locator(".lists").get_by_role("button", name="See the terms").click()
    expect(button(page, "Decline")).to_be_visible()
    yield "a challenge received"


TOURS = [
    against_hank,
    coached,
    menus,
    same_room,
    entry_panels,
    oklahoma_with_a_clock,
    unusual_states,
    ranked,
    knocks,
    endings,
    notices,
    club,
]
