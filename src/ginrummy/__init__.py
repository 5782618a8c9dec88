"""Gin Rummy: exact rules, a strong opponent, and a site that anyone can host.

>>> deadwood(parse_cards("7h 8h 9h Kd"))
10
"""

from ginrummy.engine.cards import parse_cards
from ginrummy.engine.errors import GinError
from ginrummy.engine.melds import deadwood

__all__ = ["GinError", "deadwood", "parse_cards"]
