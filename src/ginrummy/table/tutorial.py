"""The tutorial's hand. The lesson in frontend/table/tutorial/ is written around these very cards.

The learner takes the up-card and throws the king, then draws an ace and knocks with the nine.
Hank lays off the eight of hearts.
"""

from ginrummy.engine.cards import NEW_DECK, Deck, parse_sequence
from ginrummy.engine.moves import Move, parse_move

_LEARNER = "4h 5h 6h Qc Qd Qs Kh 9c 3d 2s"
_HANK = "Tc Td Th 5s 6s 7s 8h 8d 6c Kc"
_UPCARD = "7h"
_TOP_OF_STOCK = "4d Ac"
_PREPARED = parse_sequence(f"{_LEARNER} {_HANK} {_UPCARD} {_TOP_OF_STOCK}")

DECK: Deck = (*_PREPARED, *(card for card in NEW_DECK if card not in _PREPARED))
REPLIES: tuple[Move, ...] = (parse_move("draw"), parse_move("discard Kc"))
