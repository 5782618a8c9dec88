"""A browser that plays by itself, and what it has stored."""

import json
import re
import secrets
from contextlib import ExitStack

from playwright.sync_api import expect

from ginrummy.solo import device
from tests.browser import driving
from tests.browser.driving import button
from tests.support.ports import reserved_port
from tests.support.proxy import Proxy

ONE_HAND = {"rules": {"target": 1}, "level": "beginner"}
# Deals that are the same in every run, and differ from game to game and from device to device.
_SEEDED = """
crypto.getRandomValues = (bytes) => {
  if (bytes.length === 32) localStorage.deals = Number(localStorage.deals ?? 0) + 1;
  return Object.assign(bytes, [%d, Number(localStorage.deals ?? 0)]);
};
"""
STORED_GAMES = """(added) => new Promise((resolve) => {
  const opening = indexedDB.open("ginrummy");
  opening.onupgradeneeded = () => opening.result.createObjectStore("games");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("games", "readwrite");
    for (const game of added ?? []) transaction.objectStore("games").put(game, game.id);
    const all = transaction.objectStore("games").getAll();
    transaction.oncomplete = () => {
      opening.result.close();
      resolve(all.result.sort((a, b) => a.touchedAt - b.touchedAt));
    };
  };
})"""
_HAS_GAMES = """localStorage.setItem(
  "ginrummy.device.offline", '{"version": 1, "value": {"keep": false, "hasGames": true}}'
)"""

READY = "Ready. With no signal, open this same address to play Hank."


class Signal(ExitStack):
    """An address for a server, which can be put out of reach and brought back."""

    def __init__(self, server):
        super().__init__()
        self._server, self._port = server, reserved_port()
        self.restore()

    def restore(self):
        self.url = self.enter_context(Proxy(self._server, self._port)).url

    def cut(self):
        self.close()


def resigned_game(account=None, resigns=True):
    """As the browser stores it, without the time that a browser takes to play it."""

    def ask(name, **request):
        return json.loads(device.answer(name, json.dumps(request), str))["answer"]

    seed, player = secrets.token_hex(), {"id": None, "name": "You", "kind": "guest"}
    setup = ask("open", rules={}, preset="standard", level="beginner", seed=seed)["setup"]
    game = {"id": f"device-{seed[:12]}", "setup": setup, "log": [], "advised": False}
    for move in ("ready", "resign") if resigns else ("ready",):
        state = ask("move", game=game, player=player, version=len(game["log"]), move=move, now=0)
        game["log"].append(state["entry"])
    shown = {"release": "", "table": state["table"], "isHankNext": False, "hasMoved": True}
    kept = {"format": 1, "account": account, "touchedAt": 1.7e9, "ending": state["ending"]}
    return game | kept | {"shown": shown}


def store(page, *games):
    page.evaluate(STORED_GAMES, games)
    page.evaluate(_HAS_GAMES)


def new_device(new_page, url, seed, **options):
    """The tests that play a game out have seeds that make it short."""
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
    expect(about_keeping(page)).to_have_text(re.compile(r"This downloads \d\.?\d?\sMB"))
    the_switch(page).check()
    expect(about_keeping(page)).to_have_text(READY)
    button(page, "Close").click()
    driving.await_history(page)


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
