"""Chosen hands, dealt by the real server and its real shuffle.

The test reads a table's secret from the database, and tries cuts until the deal leads to the
position that it wants.
"""

import json
import sqlite3
from contextlib import closing
from copy import deepcopy

from ginrummy.bots.analysis.decisions import Decision
from ginrummy.bots.analysis.puzzles import makes_a_puzzle
from ginrummy.bots.arena import simple
from ginrummy.bots.hank import shipped_model
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.engine.game import Game
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import DISCARDS, DRAW, PASS, TAKE
from ginrummy.engine.shuffle import shuffled
from ginrummy.engine.view import view_of
from ginrummy.table.setup import parse_setup
from tests.browser.driving import simple_move, wait_until
from tests.support.client import Client, made_whole

MOST_CUTS = 50_000
SOCKET = "**/socket*"
PRIVATE = {"opponent": "person", "private": True}


class Guest(Client):
    """A player who uses the API, until `visits` or `opens` puts them in a browser."""

    def __init__(self, server, name, **body):
        super().__init__(server, token="")
        answer = self.ask("POST", "/guests", {"name": name, **body}).raise_for_status()
        [(self._cookie_name, self.token)] = answer.cookies.items()

    def get(self, path):
        return self.ok("GET", path)

    def post(self, path, **body):
        return self.ok("POST", path, body)

    def signs_up(self, name):
        self.token = self.post("/accounts", name=name, password="a long password")["token"]
        return self

    def visits(self, page, address):
        cookie = {"name": self._cookie_name, "value": self.token, "url": self.server.url}
        page.context.add_cookies([cookie])
        page.goto(address)

    def opens(self, page, address):
        self.visits(page, address)
        page.locator(".bar").wait_for()
        return page


class Match:
    """Two guests at a private table. `you` have seat 0, and your rival deals first."""

    def __init__(self, server, rival="Bob", **setup):
        self.you, self.rival = Guest(server, "Ann"), Guest(server, rival)
        setup = {"opponent": "person", "private": True} | setup
        while (table := self.you.post("/tables", **setup))["view"]["dealer"] != 1:
            self.you.post(f"/tables/{table['id']}/moves", version=0, move="resign")
        self.id = table["id"]
        self.rival.post(f"/tables/{self.id}/join")
        self._setup = _setup_of(server, self.id)
        self._game = Game.new(self._setup.rules, self._setup.dealer)

    def deal_until(self, wanted, choose=simple.choose):
        """Play the next hand up to the first of your views that is `wanted`."""
        secret = self._setup.deals.secret(len(self._game.hands) + 1)
        for cut in map(str, range(MOST_CUTS)):
            game = self._game.deal(shuffled(secret, (cut, "")))
            while not wanted(view_of(game, 0)) and game.turn is not None:
                game = game.play(choose(view_of(game, game.turn)))
            if wanted(view_of(game, 0)):
                break
        else:
            raise AssertionError("No deal leads there.")
        self._game = game
        version = self.table()["version"]
        moves = [(0, f"ready {cut}"), (1, "ready"), *game.hand.history]
        for later, (seat, move) in enumerate(moves):
            player = self.rival if seat else self.you
            player.post(f"/tables/{self.id}/moves", version=version + later, move=str(move))
        return self

    def table(self):
        return self.you.get(f"/tables/{self.id}")

    def rival_plays(self, move):
        version = self.table()["version"]
        return self.rival.post(f"/tables/{self.id}/moves", version=version, move=move)

    def shown_on(self, page):
        return self.you.opens(page, f"/t/{self.id}")


def player_of(server, page):
    """The page's player, to act for by the API."""
    [cookie] = page.context.cookies()
    return Client(server, token=cookie["value"])


def finish_hand(player, table_id):
    """Play against Hank to the showdown by the API, which costs far less than pressing buttons."""
    while (table := player.wait_for_turn(table_id))["view"]["turn"] is not None:
        player.try_move(table_id, table["version"], simple_move(table)).raise_for_status()
    return table


def _setup_of(server, table_id):
    with closing(sqlite3.connect(server.database)) as database:
        [(stored,)] = database.execute("SELECT setup FROM tables WHERE id = ?", [table_id])
    return parse_setup(stored)


def with_melds_to_break(server, player):
    """A game against Hank in which the player rightly took the up-card, and has a clear discard.

    Hank holds too much deadwood to knock at his next turn.
    """

    def is_wanted(game):
        own, hanks = game.play(TAKE).hand.held
        if not 20 < deadwood(own) < 35 or deadwood(hanks) < 60:
            return False
        offer, discard = evaluate(shipped_model(), [view_of(game, 0), view_of(game.play(TAKE), 0)])
        worst = max(candidate.deadwood for candidate in discard.candidates)
        blunders = (
            Decision(each.move, discard) for each in discard.candidates if each.deadwood == worst
        )
        return offer.candidates[0].move == TAKE and all(map(makes_a_puzzle, blunders))

    return having_taken(server, player, is_wanted)


def having_taken(server, player, is_wanted, **terms):
    """A game against Hank whose deal `is_wanted`, in which the player took the up-card."""
    table_id = player.post("/tables", opponent="bot", **terms)["id"]
    setup = _setup_of(server, table_id)
    new, secret = Game.new(setup.rules, setup.dealer), setup.deals.secret(1)
    cuts = map(str, range(10 * MOST_CUTS))
    cut = next(cut for cut in cuts if is_wanted(new.deal(shuffled(secret, (cut, "")))))
    for version, move in enumerate([f"ready {cut}", "take"]):
        table = player.post(f"/tables/{table_id}/moves", version=version, move=move)
    return table


class Relay:
    """Stands between a page's sockets and the server, from the next socket on.

    Replace `on_move` to lose, delay or change the page's moves, and `on_table` to change
    what it is told.
    """

    def __init__(self, page):
        self.moves, self.errors, self.is_open = [], [], False
        self._table = None
        self.on_move = self.forward
        self.on_table = lambda message: None
        page.route_web_socket(SOCKET, self._connect)

    def forward(self, message):
        self._server.send(json.dumps(message))

    def refuse(self, move, code, text):
        error = {"code": code, "message": text}
        self._page.send(json.dumps({"type": "error", "id": move["id"], "error": error}))

    def _connect(self, socket):
        self._page, self._server = socket, socket.connect_to_server()
        socket.on_message(lambda text: self._from_page(json.loads(text)))
        self._server.on_message(lambda text: self._from_server(socket, json.loads(text)))

    def _from_page(self, message):
        if message["type"] != "move":
            return self.forward(message)
        self.moves.append(message)
        return self.on_move(message)

    def _from_server(self, socket, message):
        if "table" in message:
            message = made_whole(message, self._table)
            self._table = deepcopy(message["table"])
            self.on_table(message["table"])
        if message["type"] == "error":
            self.errors.append(message["error"])
        socket.send(json.dumps(message))
        self.is_open = True

    def await_socket(self, page):
        """Until then, the page would send a move by POST."""
        wait_until(page, lambda: self.is_open)
        return page


def status_of(player, table):
    return player.get(f"/tables/{table}/preview")["status"]


def run_down_clocks(page):
    """From now on, the page is told that the time for each move has just run out."""

    def run_down(table):
        if clock := table["clock"]:
            clock["left"] = [left and 0 for left in clock["left"]]

    Relay(page).on_table = run_down


def allow_hints(table):
    """For a Relay: hands are staged only between two people, who get no hints."""
    table["setup"]["allows"].append("hints")


def never_knock(view):
    move = simple.choose(view)
    if move.card is not None:
        return DISCARDS[move.card]
    return move if len(view.legal) <= 2 else view.legal[0]


def first_offer(view):
    return PASS in view.legal


def to_draw(view):
    return view.turn == 0 and DRAW in view.legal and len(view.legal) == 2


def to_discard(view):
    return view.turn == 0 and view.drawn is not None


def may(action):
    return lambda view: any(move.action == action for move in view.legal)


def won_by(seat, low=1, high=500):
    return lambda view: (
        view.result is not None and view.result.winner == seat and low <= view.result.points <= high
    )


def have_played(server):
    match = Match(server).deal_until(first_offer)
    match.rival_plays("resign")
    match.table()
    return match.you, match.rival
