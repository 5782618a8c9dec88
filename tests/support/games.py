"""Decks and games for tests, written in the notation of the card table."""

from ginrummy.engine.cards import NEW_DECK, parse_sequence
from ginrummy.engine.game import Game
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import DRAW, PASS, TAKE, Action, parse_move
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.sheet import Column, Sheet
from ginrummy.engine.view import view_of


def stacked(*parts):
    """These cards on top: the non-dealer's, the dealer's, the up-card, the stock."""
    top = parse_sequence(" ".join(parts))
    return top + tuple(card for card in NEW_DECK if card not in top)


def dealt(*parts, **rules):
    """A game in which seat 0 has the first ten cards, and the first turn."""
    return Game.new(parse_rules(rules), dealer=1).deal(stacked(*parts))


def played(game, *moves):
    for move in moves:
        game = game.play(parse_move(move))
    return game


def greedy(view):
    """Heads straight for a knock, so that games are short."""
    if view.legal[0].action is not Action.DISCARD:
        helps = view.discards and deadwood(view.cards | 1 << view.discards[-1]) < deadwood(
            view.cards
        )
        return TAKE if helps and TAKE in view.legal else PASS if PASS in view.legal else DRAW
    return min(
        (move for move in view.legal if move.card is not None),
        key=lambda move: (deadwood(view.cards ^ 1 << move.card), move.action is Action.DISCARD),
    )


def positions(rules, random, most=400):
    """Every position of a game, mostly played greedily and sometimes at random."""
    game = Game.new(rules, random.randrange(2))
    for _ in range(most):
        if game.turn is None:
            game = game.deal(tuple(random.sample(NEW_DECK, 52)))
        else:
            view = view_of(game, game.turn)
            game = game.play(random.choice(view.legal) if random.random() < 0.1 else greedy(view))
        yield game
        if game.final:
            return


def at_score(game, scores=(0, 0), hands_won=(0, 0)):
    return game._replace(sheet=Sheet((Column(scores, hands_won),)))


def sheet_after(rules, hands):
    """Each hand is its winner and their points."""
    sheet = Sheet.blank(rules)
    for winner, points in hands:
        sheet = sheet.with_win(rules, winner, points)
    return sheet
