"""Settings and rules are never lost, and a table's terms can be read."""

from playwright.sync_api import expect

from tests.browser.driving import button, choose, open_table
from tests.browser.fixtures import ENTRY_CODE
from tests.browser.staging import Guest
from tests.browser.visiting import Member, resigned_game, unused


def open_settings(page):
    button(page, "Settings").click()
    return page


def terms(page):
    rows = page.locator(".terms:visible > div")
    expect(rows.first).to_be_visible()
    return dict(rows.evaluate_all("all => all.map(row => [...row.children].map(c => c.innerText))"))


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_settings_merge_by_field_and_reach_other_devices_and_tabs(website, new_page):
    ann = Guest(website, "Ann")
    phone = open_settings(ann.opens(new_page(), "/"))
    laptop = open_settings(ann.opens(new_page(), "/"))
    tab = open_settings(ann.opens(laptop.context.new_page(), "/"))
    phone.get_by_label("Hank’s level").select_option("strong")
    phone.get_by_label("Your name").fill("Annie")
    phone.get_by_label("Your name").blur()
    expect(laptop.get_by_label("Hank’s level")).to_have_value("strong")
    expect(laptop.get_by_label("Your name")).to_have_value("Annie")

    laptop.context.set_offline(True)
    laptop.get_by_role("switch", name="Sound").check()
    laptop.get_by_label("Game length").select_option("250")
    expect(tab.get_by_role("switch", name="Sound")).to_be_checked()
    with phone.expect_response(lambda answer: answer.request.method == "PATCH"):
        phone.get_by_label("Rules", exact=True).select_option("oklahoma")
    with phone.expect_response(lambda answer: answer.request.method == "PATCH"):
        phone.get_by_label("Hank’s level").select_option("beginner")
    laptop.context.set_offline(False)
    expect(phone.get_by_role("switch", name="Sound")).to_be_checked()
    expect(laptop.get_by_label("Hank’s level")).to_have_value("beginner")
    expect(laptop.get_by_label("Rules", exact=True)).to_have_value("oklahoma")
    assert ann.get("/me")["settings"] == {
        "speed": "instant",
        "level": "beginner",
        "sound": True,
        "rules": {"preset": "oklahoma", "target": 250},
    }


def test_a_first_visit_sends_no_settings(new_page):
    page = open_table(new_page())
    button(page, "Take").click()
    expect(page.locator(".hand button")).to_have_count(11)
    assert page.request.get("/api/me").json()["settings"] is None


def test_no_rule_is_dropped_in_silence(new_page):
    page = open_settings(open_table(new_page()))
    rules, house_rules = page.get_by_label("Rules", exact=True), button(page, "Change house rules")
    page.get_by_label("Game length").select_option("250")
    house_rules.click()
    page.get_by_label("Knock limit").fill("15")
    button(page, "Done").click()
    expect(page.get_by_role("dialog", name="House rules")).to_contain_text("from 0 to 10")
    page.get_by_label("Knock limit").fill("5")
    button(page, "Done").click()

    for preset, answer, shown in [
        ("classic", "Keep my house rules", "Change (1 set)"),
        ("oklahoma", "No house rules", "Change"),
    ]:
        rules.select_option(preset)
        button(page, answer).click()
        expect(house_rules).to_have_text(shown)
        expect(rules).to_have_value(preset)
        expect(page.get_by_label("Game length")).to_have_value("250")


def test_the_terms_are_shown_before_sitting_down_and_at_the_table(website, new_page):
    name, rules = unused("odd rules"), {"preset": "classic", "knock_limit": 5, "target": 250}
    ann = Guest(website, "Ann")
    table = ann.post(
        "/tables", opponent="person", private=True, name=name, rules=rules, move_seconds=300
    )
    expected = {
        "Rules": "Classic",
        "Knock limit": "5",
        "Game length": "250 points",
        "Clock": "5 min a move",
    }
    page = new_page()
    page.goto(f"/t/{table['id']}")
    assert terms(page) == expected
    expect(page.get_by_text("Ann is away")).to_be_visible()

    choose(open_table(page), "Join private")
    page.get_by_label("Table name").fill(name)
    button(page, "Join").click()
    assert terms(page) == expected
    assert not page.request.get(f"/api/tables/{table['id']}/preview").json()["seated"]
    button(page, "Sit down").click()
    expect(page).to_have_url(f"/t/{table['id']}")
    expect(heading(page, "Waiting for Ann")).to_be_visible()
    assert terms(page) == expected
    ann.post(f"/tables/{table['id']}/moves", version=1, move="ready")
    page.get_by_role("button", name="Score sheet").click()
    assert terms(page) == expected


def test_a_stranger_is_told_that_a_seat_is_kept(website, new_page):
    ann, page = Member(website, "Ann"), new_page()
    over = resigned_game(ann, Guest(website, "Bob"), "/tables", opponent="person", private=True)
    for path, why in [(f"/tables/{over}/rematch", "a rematch"), ("/ranked", "a ranked game")]:
        table = ann.post(path)
        page.goto(f"/t/{table['id']}")
        expect(heading(page, "This seat is reserved")).to_be_visible()
        expect(page.get_by_text(f"is waiting for {why}")).to_be_visible()
        ann.post(f"/tables/{table['id']}/moves", version=0, move="resign")


def test_the_entry_code_outlives_a_dead_invitation(new_page, club_site):
    host, friend = (Guest(club_site, name, code=ENTRY_CODE) for name in ("Ann", "Bob"))
    filled, page = host.post("/tables", opponent="person")["id"], new_page(club_site.url)
    friend.post(f"/tables/{filled}/join")
    page.goto(f"/t/{filled}?code={ENTRY_CODE}")
    expect(heading(page, "This table is full")).to_be_visible()
    page.get_by_role("link", name="Play Hank").click()
    expect(page.locator(".hand")).to_be_visible()

    page = new_page(club_site.url)
    page.goto(f"/t/nothing?code={ENTRY_CODE}")
    page.get_by_role("link", name="Sign in").click()
    expect(page).to_have_url("/account?next=%2Ft%2Fnothing")
    page.get_by_role("link", name="Create an account").click()
    expect(page.get_by_label("Entry code")).to_have_value(ENTRY_CODE)
