"""A random seed derived from a view, so that a bot's random choices can be replayed."""

from hashlib import blake2b

from ginrummy.engine.view import View


def seed_of(view: View) -> int:
    """A number made of the player's cards, the up-card, the history and the scores."""
    history = ",".join(move.text for _, move in view.history)
    text = f"{view.cards}:{view.upcard}:{history}:{view.scores[0]}:{view.scores[1]}"
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest())
