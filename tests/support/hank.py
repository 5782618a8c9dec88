"""Positions and records for the tests of Hank."""

from functools import cache
from random import Random

from ginrummy.bots import hank
from ginrummy.bots.analysis.board import Question
from ginrummy.bots.arena import simple
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import NAMES, names
from ginrummy.engine.game import Game
from ginrummy.engine.record import BotSeat, Proof, Record
from ginrummy.engine.rules import CHOICES, PRESETS, RANGES, SWITCHES, parse_rules
from ginrummy.engine.shuffle import commitment_to, shuffled
from ginrummy.engine.view import view_of
from tests.support.games import at_score, dealt, played, positions

NINE_MELDED = "4c 5c 6c 7d 7h 7s 9d Td Jd"
# No melds, and nothing that the hands in the tests need.
JUNK = "Ac 2s 3h 5s 6d 8c Ts Jh Qs Kh"


def random_rules(random):
    house = {name: random.randint(*span) for name, span in RANGES.items()}
    house |= {name: random.choice(choices) for name, choices in CHOICES.items()}
    house |= {name: random.random() < 0.5 for name in SWITCHES}
    chosen = {name: value for name, value in house.items() if random.random() < 0.6}
    return parse_rules({"preset": random.choice(list(PRESETS)), **chosen})


def turns(seed, rules=PRESETS["standard"], most=400):
    """Each position of a game in which somebody is to move."""
    return [game for game in positions(rules, Random(seed), most) if game.turn is not None]


def views(seed, rules=PRESETS["standard"], most=400):
    return [view_of(game, game.turn) for game in turns(seed, rules, most)]


def after_drawing(cards, card, other=JUNK, upcard="Kd", scores=(0, 0), **rules):
    """Seat 0 holds these ten cards, and has just drawn that one."""
    game = at_score(dealt(cards, other, upcard, card, **rules), scores)
    return played(game, "pass", "pass", "draw")


def as_typed(evaluation):
    """All that the analysis board can be told of a position."""
    view, position = evaluation.view, evaluation.position
    discards = [NAMES[card] for card in view.discards]
    return Question(
        " ".join(names(view.cards)),
        view.rules,
        top=discards.pop() if view.drawn is None else "",
        dead=" ".join(discards),
        theirs=" ".join(names(int(position["theirs"]))),
        taken=NAMES.get(int(position["just_taken"]), ""),
        stock=view.stock,
        scores=(view.scores[view.seat], view.scores[1 - view.seat]),
    )


@cache
def served(level=Level.CASUAL, target=60):
    """A game between Ann and Hank, as a server would record it."""
    random, game, proofs = Random(level.value), Game.new(parse_rules({"target": target}), 1), []
    bot = BotSeat(1, level.value, hank.version())
    while game.final is None:
        secret, cuts = random.randbytes(32).hex(), (f"Ann{len(proofs)}", "")
        proofs.append(Proof(secret, commitment_to(secret), cuts, bot))
        game = game.deal(shuffled(secret, cuts))
        while game.turn is not None:
            view = view_of(game, game.turn)
            game = game.play(hank.choose(view, level) if game.turn else simple.choose(view))
    return Record(("Ann", "Hank"), game, tuple(proofs))
