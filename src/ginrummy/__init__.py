"""Gin Rummy: exact rules, a strong opponent, and a site that anyone can host.

The names below and `ginrummy.pettingzoo` are public. No other module is.

>>> game = new_game("classic", seed=1)
>>> game.view(game.turn).legal
(Move('take'), Move('pass'))
>>> deadwood("7h 8h 9h Kd")
10
"""

from ginrummy.engine.errors import GinError
from ginrummy.library.analysis import Analysis, Candidate, analyse
from ginrummy.library.hands import arrange, deadwood, parse_cards, score
from ginrummy.library.hank import Hank
from ginrummy.library.loading import load_game, load_games, load_view
from ginrummy.library.matches import Standings, play_match
from ginrummy.library.reviews import Mistake, Review, review
from ginrummy.library.tallies import Line, Tally, tally
from ginrummy.values.cards import Arrangement, Card, Cards
from ginrummy.values.game import Game, new_game
from ginrummy.values.move import Move
from ginrummy.values.results import Column, Final, Result
from ginrummy.values.view import View

__all__ = [
    "Analysis",
    "Arrangement",
    "Candidate",
    "Card",
    "Cards",
    "Column",
    "Final",
    "Game",
    "GinError",
    "Hank",
    "Line",
    "Mistake",
    "Move",
    "Result",
    "Review",
    "Standings",
    "Tally",
    "View",
    "analyse",
    "arrange",
    "deadwood",
    "load_game",
    "load_games",
    "load_view",
    "new_game",
    "parse_cards",
    "play_match",
    "review",
    "score",
    "tally",
]
