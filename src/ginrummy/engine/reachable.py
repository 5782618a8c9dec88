"""Whether some run of hands could have led to a score sheet that comes with none."""

from ginrummy.engine.game import next_dealer
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import Column, Sheet
from ginrummy.engine.showdown import least_for_a_hand, most_for_a_hand


def can_be_scored(rules: Rules, game: Column) -> bool:
    """A game ends with the first hand that takes either score to the target."""
    return min(game.scores) < rules.target and all(
        _can_win(rules, hands, score) and score < rules.target + most_for_a_hand(rules)
        for hands, score in zip(game.hands_won, game.scores, strict=True)
    )


def can_follow(rules: Rules, earlier: Column, later: Column) -> bool:
    """While a game is open, the next has each of its hands but for each player's first."""
    counts = zip(earlier.hands_won, later.hands_won, earlier.scores, later.scores, strict=True)
    return all(
        next_hands >= hands - 1
        if earlier.final
        else next_hands == max(hands - 1, 0) and _can_win(rules, min(hands, 1), score - next_score)
        for hands, next_hands, score, next_score in counts
    )


def can_deal(rules: Rules, sheet: Sheet, seat: Seat) -> bool:
    winners = [each for each in (0, 1) if any(game.hands_won[each] for game in sheet.games)]
    dealers = {next_dealer(rules, dealer, winner) for winner in winners for dealer in (0, 1)}
    return not winners or seat in dealers


def _can_win(rules: Rules, hands: int, points: int) -> bool:
    return hands * least_for_a_hand(rules) <= points <= hands * most_for_a_hand(rules)
