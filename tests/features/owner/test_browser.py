"""A secretary's first evening, on a phone, with no terminal after the start."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, choose, open_table
from tests.browser.staging import Guest
from tests.browser.visiting import PASSWORD, api, heading, link, submit, visit
from tests.features.owner.owners import claim_link, in_a_terminal
from tests.support.command import ginrummy
from tests.support.server import NO_GRADING, Server

CLUB = "Tuesday <b>Club</b>"


def open_section(page, name):
    link(page, "All sections").click()
    page.get_by_role("main").get_by_role("link", name=name).click()
    expect(heading(page, name)).to_be_visible()


def claim(page, address):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    link(visit(page, address), "Create an account").click()
    submit(page, "Create my account", {"Name": "Olga", "Password": PASSWORD})
    button(page, "I have kept it safe").click()
    expect(button(page, "Become the owner")).to_be_visible()
    assert not api(page, "/site")["is_owner"]
    button(page, "Become the owner").click()
    expect(page.get_by_role("navigation", name="Run the site")).to_be_visible()
    assert not [url for url in asked if address.partition("#")[2] in url]


def name_the_site(page):
    choose(open_table(page), "Run the site")
    page.get_by_role("link", name="its name, notice").click()
    page.get_by_label("The site’s name").fill(CLUB)
    page.locator("#site-words [type=submit]").click()
    expect(page.locator(".wordmark")).to_have_text(CLUB)
    expect(page.get_by_text("Saved.")).to_be_visible()
    height = page.get_by_role("main").bounding_box()["height"]
    page.get_by_label("Entry code").fill("knock")
    expect(page.get_by_text("Saved.")).to_have_count(0)
    assert page.get_by_role("main").bounding_box()["height"] == height  # so no Save has moved


def report_from_the_chat(server, page, ann):
    rudy, table_id = Guest(server, "Rudy"), ann.open("person", private=True)
    rudy.post(f"/tables/{table_id}/join")
    for player in (ann, rudy):
        player.move(table_id, "ready")
    rudy.post(f"/tables/{table_id}/chat", text="You play like a spoon")
    ann.opens(page, f"/t/{table_id}").locator("[data-key=chat]").click()
    button(page, "Report").click()
    submit(page, "Send the report", {"What happened?": "He is rude"})
    expect(heading(page, "Your report is saved")).to_be_visible()


def ban_the_reported(page):
    page.get_by_role("link", name="See the reports").click()
    expect(page.locator(".reported-chat")).to_contain_text("You play like a spoon")
    button(page, "Ban").click()
    page.get_by_role("button", name="Rudy").click()
    expect(page.locator("#outcome")).to_contain_text("is banned.")


def link_for(page, name):
    open_section(page, "Members")
    page.get_by_role("button", name=name).click()
    submit(page, "Make a sign-in link", {"Your password": PASSWORD})
    return page.locator("#place-link").input_value()


def download_a_backup(page, path):
    open_section(page, "Health and backups")
    button(page, "Take a backup now").click()
    expect(page.get_by_text("The backup is made")).to_be_visible()
    button(page, "Download…").first.click()
    expect(page.locator("#download-backup [type=submit]")).to_be_in_viewport(ratio=1)
    with page.expect_download() as download:
        submit(page, "Download", {"Your password": PASSWORD})
    download.value.save_as(path)


@pytest.mark.usefixtures("with_backups")
def test_a_secretary_runs_the_site_from_a_phone(new_page, tmp_path):
    server = Server(tmp_path, prelude=NO_GRADING)
    with in_a_terminal(server) as printed:
        phone, lost, new = (new_page(server.url) for _device in range(3))
        claim(phone, claim_link(printed))
        name_the_site(phone)

        ann = Guest(server, "Ann")
        player = ann.get("/me")["player"]
        report_from_the_chat(server, lost, ann)
        lost.close()
        ban_the_reported(phone)

        visit(new, link_for(phone, "Ann")).get_by_role("button", name="Continue as").click()
        expect(new.get_by_text("An owner’s link was used").first).to_be_visible()
        assert api(new, "/me")["player"] == player
        assert ann.ask("GET", "/me").status_code == 401

        download_a_backup(phone, tmp_path / "club.backup")
        open_section(phone, "What owners did")
        done = ["Downloaded", "Took a backup", "Made a sign-in link", "Banned Rudy", CLUB, "Became"]
        expect(phone.locator(".owner-rows li")).to_contain_text(done)
    assert "Traceback" not in server.log

    restored = tmp_path / "restored.db"
    assert ginrummy("restore", tmp_path / "club.backup", "--database", restored).returncode == 0
    with closing(sqlite3.connect(restored)) as copy:
        members = copy.execute("SELECT name, banned FROM players ORDER BY name").fetchall()
        assert members == [("Ann", 0), ("Olga", 0), ("Rudy", 1)]
        assert copy.execute("SELECT value FROM site_settings").fetchall() == [(CLUB,)]
