import re
import zipfile
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.driving import button, open_table, table_id, take_a_turn_each
from tests.browser.staging import Guest
from tests.browser.visiting import (
    PASSWORD,
    Member,
    assert_looks_right,
    heading,
    link,
    resigned_game,
    submit,
    unused,
    visit,
)
from tests.support.server import Server


def resign(page):
    button(page, "Play").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^Resign")).click()
    button(page, "Resign").click()
    expect(page.locator(".tally")).to_be_visible()
    return table_id(page)


def sign_in(page, name, password=PASSWORD):
    submit(page, "Sign in", {"Name": name, "Password": password})


def past_games(page):
    return page.locator(".past-games .review")


def problem(page):
    return page.locator(".problem:not(:empty)")


def test_a_guest_signs_up_finds_the_game_elsewhere_and_plays_ranked(new_page, website):
    phone, laptop, name = open_table(new_page()), new_page(), unused("Ann")
    as_a_guest = resign(phone)
    visit(phone, "/profile")
    expect(phone.get_by_role("complementary")).to_contain_text("An account keeps them")
    link(phone, "Create an account").click()
    expect(phone.get_by_role("main")).to_contain_text("you will need to sign in there")
    submit(phone, "Create my account", {"Name": name, "Password": PASSWORD})
    button(phone, "I have kept it safe").click()
    expect(heading(phone, name)).to_be_visible()

    link(visit(laptop, "/profile"), "Sign in").click()
    expect(heading(laptop, "Sign in")).to_be_visible()
    expect(laptop.get_by_role("checkbox")).to_have_count(0)
    sign_in(laptop, name.upper())
    expect(past_games(laptop)).to_have_attribute("href", f"/review/{as_a_guest}")

    rival = Member(website, "Bob")
    rivals_page = visit(new_page(), "/leaderboard", rival)
    for page in (laptop, rivals_page):
        link(page, "Play a ranked game").click()
        table_id(page)
    for page in (laptop, rivals_page):
        expect(page.locator(".hand button").first).to_be_visible()
    take_a_turn_each(laptop, rivals_page)
    resign(rivals_page)
    for page, rating in [(laptop, 1662), (rivals_page, 1338)]:
        expect(page.locator(".tally")).to_contain_text(f"1500 to {rating}")
        expect(button(page, "Deal checked")).to_be_visible()
    expect(heading(visit(phone, "/profile"), "Rating 1662 Provisional")).to_be_visible()
    visit(phone, "/leaderboard")
    expect(phone.get_by_role("row", name=name)).to_contain_text(re.compile(r"You.*1662\?", re.S))
    expect(phone.get_by_role("row", name=rival.name)).to_contain_text("1338?")


def test_signing_in_offers_to_bring_this_devices_games(new_page, website):
    member, page = Member(website, "Ann"), new_page()
    for bring in (False, True):
        guest = Guest(website, "Visitor")
        resigned_game(guest, Guest(website, "Bob"), "/tables", opponent="person", private=True)
        visit(page, "/account", guest).get_by_label("Bring along 1 game").set_checked(bring)
        sign_in(page, member.name)
        expect(heading(page, "Your account")).to_be_focused()
        assert member.get("/me")["stats"]["games"] == bring


def test_the_offer_counts_what_would_come_to_the_account_named_and_says_what_stays(
    new_page, website
):
    member, guest = Member(website, "Ann"), Guest(website, "Visitor")
    guest.post(f"/events/{member.post('/events', name='Friday', format='swiss')['id']}/join")
    page = visit(new_page(), "/account?next=/guide", guest)
    expect(page.get_by_label("Bring along what I have")).to_be_checked()
    expect(page.get_by_text("1 tournament entry")).to_be_visible()

    for other in (member, Guest(website, "Bob"), Guest(website, "Cy")):
        resigned_game(guest, other, "/tables", opponent="person", private=True)
    page.reload()
    expect(page.get_by_text("A game against the account that you sign in to")).to_be_visible()
    page.get_by_label("Name").fill(member.name.upper())
    expect(page.get_by_label("Bring along 2 games")).to_be_checked()
    assert_looks_right(page)
    sign_in(page, member.name)
    expect(page.locator(".confirmation")).to_contain_text("1 guest game is against this account")
    assert member.get("/me")["stats"]["games"] == 1 + 2
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_url(f"{website.url}/guide")


def test_a_recovery_code_resets_a_password_and_is_replaced(new_page, website):
    member, page = Member(website, "Ann"), visit(new_page(), "/account")
    sign_in(page, member.name, "not the password")
    expect(problem(page)).to_contain_text("don't match")
    expect(page.get_by_label("Name")).to_have_value(member.name)
    assert_looks_right(page)

    link(page, "I have forgotten my password").click()
    typed = member.recovery_code.lower().replace("-", " ")
    expect(heading(page, "Forgotten password")).to_be_visible()
    entries = {"Name": member.name, "Recovery code": typed, "New password": "a better one"}
    submit(page, "Set my new password", entries)
    code = page.locator("code").text_content()
    assert re.fullmatch(r"\w{4}(-\w{4}){4}", code)
    assert code != member.recovery_code
    with page.expect_download() as download:
        link(page, "Save as a file").click()
    assert code in download.value.path().read_text("utf-8")
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert_looks_right(page)

    page.reload()
    button(page, "Sign out").click()
    sign_in(page, member.name, "a better one")
    expect(heading(page, "Your account")).to_be_visible()
    expect(page.locator("code")).to_have_count(0)


def test_an_account_can_be_given_a_new_password_downloaded_and_deleted(new_page, website):
    member, rival = Member(website, "Ann"), Member(website, "Bob")
    resigned_game(member, rival)
    page = visit(new_page(), "/account", member)
    with page.expect_download() as download:
        link(page, "Download my games").click()
    with zipfile.ZipFile(download.value.path()) as records:
        assert len(records.namelist()) == 1

    page.get_by_text("Change my password").click()
    submit(page, "Change password", {"Current password": PASSWORD, "New password": "a better one"})
    expect(page.locator(".confirmation")).to_have_text("Your password is changed.")
    page.get_by_text("Delete my account").click()
    submit(page, "Delete for good", {"Your password, to confirm": PASSWORD})
    expect(problem(page)).to_contain_text("don't match")
    assert_looks_right(page)
    submit(page, "Delete for good", {"Your password, to confirm": "a better one"})
    expect(page.locator(".confirmation")).to_have_text("Your account is deleted.")
    expect(past_games(visit(page, "/profile", rival))).to_contain_text("A former player")


def test_a_guest_deletes_their_data_and_the_device_forgets_them(new_page, website):
    ann = Guest(website, "Ann")
    page = visit(new_page(), "/account", ann)
    page.get_by_text("Delete my guest data").click()
    assert_looks_right(page)
    button(page, "Delete for good").click()
    expect(page.locator(".confirmation")).to_have_text("Your guest data is deleted.")
    expect(page.get_by_text("Delete my guest data")).to_have_count(0)
    assert page.request.get("/api/site").json()["player"] is None


def test_the_forms_tell_a_password_manager_what_each_field_is(new_page, website):
    fields = "all => all.map(each => `${each.type} ${each.autocomplete}`)"
    page, current = new_page(), ["text username", "password current-password"]
    for address, player, expected in [
        ("/account", None, current),
        ("/account?new", None, ["text username", "password new-password"]),
        ("/account?forgot", None, ["text username", "text off", "password new-password"]),
        (
            "/account",
            Member(website, "Ann"),
            [*current, "password new-password", *current],
        ),
    ]:
        inputs = visit(page, address, player).locator("form:not(#delete) input")
        assert inputs.evaluate_all(fields) == expected


def test_next_leads_only_to_this_site(new_page, website):
    member = Member(website, "Ann")
    elsewhere = f"home.test:{website.port}/fair"
    for target, landing in [
        ("/guide/rules#knock", "/guide/rules#knock"),
        (f"/\\{elsewhere}", "/account"),
        (f"/.//{elsewhere}", f"//{elsewhere}"),
        ("javascript:document.write(1)", "/account"),
    ]:
        page = new_page()
        sign_in(visit(page, f"/account?next={quote(target)}"), member.name)
        expect(page).to_have_url(website.url + landing)


def test_a_members_only_site_asks_for_its_entry_code(new_page, tmp_path):
    with Server(tmp_path, "--entry-code", "open sesame") as club:
        page = visit(new_page(club.url), "/numbers")
        link(page, "Sign in").click()
        link(page, "Create an account").click()
        entries = {"Entry code": "open barley", "Name": "Ann", "Password": PASSWORD}
        submit(page, "Create my account", entries)
        expect(problem(page)).to_contain_text("code")
        assert_looks_right(page)
        submit(page, "Create my account", {"Entry code": "open sesame"})
        button(page, "I have kept it safe").click()

        expect(page.get_by_text("No game has been finished here yet.")).to_be_visible()
        expect(heading(visit(page, "/leaderboard"), "Nobody is ranked yet")).to_be_visible()
        expect(heading(visit(page, "/profile"), "No finished games yet")).to_be_visible()
