"""Plays a hand against Hank by real clicks in Firefox and in WebKit, and saves screenshots. Then it
stops the server, and plays another on the device.

It is not part of the test run. It needs `ginrummy offline` to have been run, and Mozilla's
`geckodriver` on the path, which conda-forge has. On Debian:

sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth
.venv/bin/python -m uv pip install --constraint constraints.txt --group engines
xvfb-run --server-args="-screen 0 1280x1024x24" \\
    .venv/bin/python -m tests.browser.other_engines FOLDER [firefox] [webkit]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import simple_move
from tests.features.offline.devices import STORED_GAMES
from tests.support.server import Server

SECONDS = 60
_TABLE = "return fetch(`/api/tables/${location.pathname.slice(3)}`).then((reply) => reply.json())"
_STORED_TABLE = f"return ({STORED_GAMES})().then((games) => games.at(-1).shown.table)"
_WATCH_FOR_FAULTS = """
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => faults.push(`${event.message ?? event.reason ?? kind}`));
"""
_IS_STILL = """return document.getAnimations().every((each) =>
  each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


def program(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        sys.exit(f"{names[0]} is not installed: see the top of {__file__}.")
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


ENGINES = {"firefox": firefox, "webkit": webkit}


class Player:
    def __init__(self, driver, pictures, table_script=_TABLE):
        self._driver, self._pictures, self._table_script = driver, pictures, table_script
        # The table may be drawn again, or a card begin to move, between finding and clicking.
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        self._until = WebDriverWait(driver, SECONDS, 0.1, passing).until

    def sees(self, selector):
        self._until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)
        self._until(lambda driver: driver.execute_script(_IS_STILL), "the cards to settle")

    def clicks(self, selector):
        self.sees(selector)
        self._until(lambda driver: not driver.find_element(By.CSS_SELECTOR, selector).click())

    def photographs(self, name):
        self._driver.save_screenshot(f"{self._pictures}-{name}.png")

    def table(self):
        return self._driver.execute_script(self._table_script)

    def awaits_turn(self):
        """The table, once it is this player's move or the hand is over."""
        self._until(lambda _driver: self.table()["view"]["legal"] or self.table()["view"]["final"])
        self.sees(".status.yours, .sum")
        return self.table()

    def makes(self, move):
        version = self.table()["version"]
        action, _, card = move.partition(" ")
        presses = {"draw": ["stock"], "take": ["pile"], "discard": [card, card]}
        for key in presses.get(action, [card, action] if card else [action]):
            self.clicks(f"[data-key='{key}']")
        self._until(lambda _driver: self.table()["version"] > version, move)

    def reads(self, text):
        self._until(lambda driver: text in driver.find_element(By.TAG_NAME, "body").text, text)

    def plays_hand(self):
        """Returns how many moves it took."""
        moves = 0
        while (table := self.awaits_turn())["view"]["turn"] is not None:
            self.makes(simple_move(table))
            moves += 1
        return moves


def play_a_hand(driver, url, pictures):
    player = Player(driver, pictures)
    driver.set_window_size(1100, 800)
    driver.get(url)
    driver.execute_script(_WATCH_FOR_FAULTS)
    player.sees(".hand button")
    player.photographs("deal")
    player.clicks("[data-key=menu]")
    player.sees("dialog[open] .site-map")
    player.photographs("menu")
    player.clicks("dialog[open] header button")
    moves = player.plays_hand()
    player.sees(".deal-badge[data-state=checked]")
    player.photographs("showdown")
    assert (faults := driver.execute_script("return faults")) == [], faults
    driver.get(f"{url}/profile")
    player.sees("#content .sheet")
    player.photographs("profile")
    return moves


def play_offline(driver, server, pictures):
    player = Player(driver, pictures, _STORED_TABLE)
    driver.get(server.url)
    player.clicks("[data-key=settings]")
    player.reads("This downloads")
    player.clicks(".keeping input")
    player.reads("Ready. With no signal")
    server.stop()
    driver.get(server.url)
    player.sees(".hand button")
    driver.execute_script(_WATCH_FOR_FAULTS)
    player.photographs("offline-deal")
    moves = player.plays_hand()
    player.photographs("offline-showdown")
    assert (faults := driver.execute_script("return faults")) == [], faults
    server.start()
    return moves


def main():
    if len(sys.argv) < 2 or set(sys.argv[2:]) - set(ENGINES):
        sys.exit(__doc__)
    (pictures := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for name in sys.argv[2:] or ENGINES:
            with ENGINES[name]() as driver:
                moves = play_a_hand(driver, server.url, pictures / name)
                version = driver.capabilities["browserVersion"]
                print(f"{name} {version}: {moves} moves to the showdown, and the deal checked")
                moves = play_offline(driver, server, pictures / name)
                print(f"{name} {version}: {moves} moves to the showdown, with the server stopped")


if __name__ == "__main__":
    main()
