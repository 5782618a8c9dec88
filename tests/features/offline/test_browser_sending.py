"""Finished games going to the site, and whose they are, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, notices, open_table, wait_until
from tests.browser.visiting import PASSWORD, Member, submit, visit
from tests.features.offline.devices import history, resigned_game, store, stored_games

RECORDS = "**/api/me/records"


def all_sent(page):
    wait_until(page, lambda: all(game.get("sentAs") for game in stored_games(page)))
    return [game["sentAs"] for game in stored_games(page)]


def sign_in(page, member):
    submit(page, "Sign in", {"Name": member.name, "Password": PASSWORD})
    expect(button(page, "Sign out")).to_be_visible()


def test_a_game_whose_answer_is_lost_is_there_once(new_page):
    def lose_the_answer(route):
        answers.append(route.fetch().json()["id"])
        route.abort()

    page, answers = open_table(new_page()), []
    store(page, resigned_game() | {"advised": True})
    page.route(RECORDS, lose_the_answer, times=1)
    page.reload()
    assert all_sent(page) == answers
    assert [(game["id"], game["helped"]) for game in history(page)] == [(answers[0], True)]


def test_a_refused_game_stays_and_can_be_downloaded_and_holds_up_no_other(new_page):
    refused = resigned_game() | {"touchedAt": 1}
    refused["ending"]["record"]["hands"][0]["secret"] = "0" * 64
    page = open_table(new_page())
    store(page, refused, resigned_game())
    page.reload()
    expect(notices(page)).to_contain_text("The site didn’t take a game")
    wait_until(page, lambda: history(page))
    page.reload()
    button(page, "Play").click()
    button(page, re.compile("Refused")).click()
    expect(page.get_by_role("dialog")).to_contain_text(stored_games(page)[0]["refusal"])
    with page.expect_download() as download:
        button(page, "Save the record").click()
    assert json.loads(download.value.path().read_text()) == refused["ending"]["record"]


def test_signing_out_says_what_is_unsent_and_it_waits_for_its_own_player(new_page, website):
    ann, ben = Member(website, "Ann"), Member(website, "Ben")
    page = visit(new_page(), "/account", ann)
    expect(page.get_by_text("Your account keeps them.")).to_be_visible()
    store(page, resigned_game())
    page.route(RECORDS, lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("1 game on this device has not been sent")).to_be_visible()
    button(page, "Sign out").click()
    expect(page.get_by_text("You are signed out.")).to_be_visible()
    page.unroute(RECORDS)

    sign_in(page, ben)
    expect(page.get_by_text("Your account keeps them.")).to_be_visible()
    button(page, "Sign out").click()
    sign_in(page, ann)
    assert all_sent(page) == [game["id"] for game in history(page)]
    expect(page.get_by_text("Your account keeps them.")).to_be_visible()
    assert ben.get("/me/games")["games"] == []


@pytest.mark.parametrize("brings", [True, False])
def test_a_guest_who_signs_in_chooses_whether_their_games_come(new_page, website, brings):
    ann, page = Member(website, "Ann"), open_table(new_page())
    store(page, resigned_game(resigns=False))
    visit(page, "/account").get_by_label("Bring along 1 game").set_checked(brings)
    sign_in(page, ann)
    expect(
        page.get_by_text("has not been sent" if brings else "Your account keeps")
    ).to_be_visible()
    assert [game["account"] for game in stored_games(page)] == [
        ann.get("/me")["player"]["id"]
    ] * brings


def test_a_guest_whom_the_site_has_forgotten_still_gets_their_games(new_page):
    page = open_table(new_page())
    store(page, resigned_game())
    page.context.clear_cookies()
    page.goto("/")
    button(page, "Play as a new guest").click()
    assert all_sent(page) == [game["id"] for game in history(page)]
