"""Golden games: whole games of Hank's, whose moves he must still make."""

import json
import subprocess
import sys
from contextlib import contextmanager

from ginrummy.engine.game import Game
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import BotSeat, Proof, Record
from ginrummy.engine.rules import preset
from ginrummy.engine.shuffle import commitment_to, shuffled
from ginrummy.engine.view import view_of

LEVELS = ["beginner", "casual", "strong", "expert"]
PRESETS = ["standard", "classic", "oklahoma", "eaai"]


@contextmanager
def hank(level):
    """A function from a game to the move that `ginrummy bot` makes in it."""
    command = [sys.executable, "-m", "ginrummy", "bot", "--level", level]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def choose(game):
            print(json.dumps(view_of(game, game.turn).to_json()), file=bot.stdin, flush=True)
            return parse_move(bot.stdout.readline())

        yield choose


def golden_game(choose, level, rules, version, seed):
    """Hank plays both seats, and the record marks one of them as his."""
    seat = PRESETS.index(rules) % 2
    game, proofs, cuts = Game(preset(rules), seed % 2), [], ("", "")
    while not game.final:
        secret = commitment_to(f"{level}:{rules}:{seed}:{len(proofs)}")
        proofs.append(Proof(secret, commitment_to(secret), cuts, BotSeat(seat, level, version)))
        game = game.deal(shuffled(secret, cuts))
        while game.turn is not None:
            game = game.play(choose(game))
    return Record(("Ann", "Hank") if seat else ("Hank", "Ann"), game, tuple(proofs))
