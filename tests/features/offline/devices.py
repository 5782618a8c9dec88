"""A browser that plays by itself, and what it has stored."""

import re

from playwright.sync_api import expect

from tests.browser import driving
from tests.browser.driving import button

ONE_HAND = {"rules": {"target": 1}, "level": "beginner"}
# Deals that are the same in every run, and differ from game to game and from device to device.
_SEEDED = """
crypto.getRandomValues = (bytes) => {
  if (bytes.length === 32) localStorage.deals = Number(localStorage.deals ?? 0) + 1;
  return Object.assign(bytes, [%d, Number(localStorage.deals ?? 0)]);
};
"""
STORED_GAMES = """() => new Promise((resolve) => {
  indexedDB.open("ginrummy").onsuccess = ({ target: { result: database } }) => {
    database.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) => {
      database.close();
      resolve(target.result.sort((a, b) => a.touchedAt - b.touchedAt));
    };
  };
})"""


def new_device(new_page, url, seed, **options):
    page = new_page(url, may_keep=True, **{"settings": ONE_HAND} | options)
    page.context.add_init_script(_SEEDED % seed)
    return page


def stored_games(page):
    return page.evaluate(STORED_GAMES)


def stored_table(page):
    """Of the game that was played last."""
    return stored_games(page)[-1]["shown"]["table"]


def kept_caches(page):
    return page.evaluate("caches.keys()")


def the_switch(page):
    return page.get_by_role("switch", name="Keep on this device")


def about_keeping(page):
    return page.locator(".keeping p")


def keep(page):
    button(page, "Settings").click()
    expect(about_keeping(page)).to_have_text(re.compile(r"This fetches \d\.?\d? MB"))
    the_switch(page).check()
    expect(about_keeping(page)).to_have_text("Hank plays here with no signal.")
    button(page, "Close").click()


def await_hand(page):
    page.wait_for_url(re.compile(r"/[a-z]{2}/$"))
    return driving.await_turn(page, stored_table)


def take_turn(page):
    """One move, and then whatever Hank does."""
    driving.make(page, driving.simple_move(await_hand(page)), read=stored_table)
    return await_hand(page)


def finish_game(page):
    await_hand(page)
    return driving.play_game(page, read=stored_table)


def history(page):
    """The player's finished games, as the site has them."""
    return page.request.get("/api/me/games").json()["games"]
