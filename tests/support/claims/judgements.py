"""What the sentences claim that rest on Hank's word: the score, a close call, or his judgement."""

from tests.support.claims.discards import after_each
from tests.support.claims.draws import leaves, takes
from tests.support.claims.grammar import Readings
from tests.support.claims.knocks import is_the_layout, other_layout
from tests.support.claims.solver import deadwood

CLOSE = 0.51  # in points of a hand
REAL_PREFERENCE = 0.14

reads = Readings()


def score_decides(s, score, *rivals):
    """One of the rivals, which are the beginnings of moves, is really better at 0–0."""
    if score != s.score or set(score) == {(0, 0)}:
        return False
    behind = s.estimates.behind_at_no_score()
    moves = [move for move in ([s.played] if s.played else behind) if move.startswith(rivals)]
    return any(behind[s.best] - behind[move] > REAL_PREFERENCE for move in moves)


def throws(s, card, other):
    return s.action in ("discard", "knock") and s.prefers(s.action, card, other)


def is_close(s, rival):
    return rival and abs(s.estimates.behind[rival] - s.estimates.behind[s.best]) < CLOSE


def is_better(s, rival):
    return rival and s.estimates.behind[rival] > s.estimates.behind[s.best]


def passes_up_gin(s):
    if s.top:
        passed = s.best != "take" and any(
            deadwood((s.hand | {s.top}) - {card}) == 0 for card in s.hand
        )
    else:
        knocks = [move for move in s.legal if move.startswith("knock")]
        gins = [move for move in knocks if s.shown_deadwood(move) == 0]
        passed = gins and s.best not in (*gins, "big-gin")
    return passed


@reads("The totals decide this game, and gin now would hurt the chance of winning it.")
def gin_would_lose(s):
    return passes_up_gin(s) and s.view["rules"]["winner"] == "total" and not s.view["games"]


@reads("The sum of the three games decides, and gin now would hurt the chance of winning.")
def gin_would_lose_the_match(s):
    return passes_up_gin(s) and s.view["games"]


@reads("The score decides it: at 0–0 the <card> should be left, but at <score> it is worth taking.")
def takes_for_the_score(s, card, score):
    return takes(s, card) and score_decides(s, score, "draw", "pass")


@reads("The score decides it: at 0–0 the <card> would be worth taking, but not at <score>.")
def leaves_for_the_score(s, card, score):
    return leaves(s, card) and score_decides(s, score, "take")


@reads("The score decides it: at 0–0 it would pay to play on, but at <score> a knock is better.")
def knocks_for_the_score(s, score):
    return s.action == "knock" and score_decides(s, score, "discard")


@reads(
    "The score decides it: at 0–0 a hand with no score would be better, but at <score> a knock is."
)
def knocks_rather_than_void(s, score):
    return s.discard_voids and knocks_for_the_score(s, score)


@reads("The score decides it: at 0–0 a knock would be better, but at <score> it pays to hold back.")
def waits_for_the_score(s, score):
    return s.action == "discard" and score_decides(s, score, "knock", "big-gin")


_ANOTHER_THROW = (
    "At 0–0 the <card rival.thrown> would be the better throw, but at <score> the "
    "<card best.thrown> is"
)


@reads(f"{_ANOTHER_THROW}.")
def throws_for_the_score(s, other, score, card):
    return throws(s, card, other) and score_decides(s, score, f"{s.action} {other}")


@reads(f"{_ANOTHER_THROW}: it leaves less deadwood.")
def deadwood_for_the_score(s, other, score, card):
    count, more = after_each(s, card, other, deadwood)
    return throws_for_the_score(s, other, score, card) and count < more


@reads(f"{_ANOTHER_THROW}: it is safer.")
def safety_for_the_score(s, other, score, card):
    danger = s.estimates.danger
    discards = s.action == "discard" and throws_for_the_score(s, other, score, card)
    return discards and danger[card] < danger[other]


@reads(f"{_ANOTHER_THROW}: it leaves more useful cards to draw.")
def outs_for_the_score(s, other, score, card):
    outs, fewer = after_each(s, card, other, s.outs)
    discards = s.action == "discard" and throws_for_the_score(s, other, score, card)
    return discards and s.draws_again and len(outs) > len(fewer)


def knock_or_not(s):
    return {"knock": s.rival("discard"), "discard": s.rival("knock")}.get(s.action)


def other_throw(s, card, other):
    return throws(s, card, other) and (s.played or f"{s.action} {other}")


@reads("It is close: taking the <card> and leaving it are about as good.")
def close_draw(s, card):
    return card == s.top and is_close(s, s.rival("take", "draw", "pass"))


@reads("It is close: knocking and playing on are about as good.")
def close_knock(s):
    return is_close(s, knock_or_not(s))


@reads("It is close: either way of laying out the melds is about as good.")
def close_layout(s):
    return is_close(s, other_layout(s))


@reads(
    "It is close: the <card best.thrown> and the <card rival.thrown> are about as good to throw."
)
def close_throw(s, card, other):
    return is_close(s, other_throw(s, card, other))


@reads("In Hank’s judgement, the <card> is worth more than a draw.")
def judged_take(s, card):
    return takes(s, card) and is_better(s, s.rival("draw"))


@reads("In Hank’s judgement, a draw is worth more than the <card>.")
def judged_draw(s, card):
    return leaves(s, card) and is_better(s, "take")


@reads("In Hank’s judgement, taking the <card> is better than passing.")
def judged_upcard(s, card):
    return takes(s, card) and is_better(s, s.rival("pass"))


@reads("In Hank’s judgement, passing is better than taking the <card>.")
def judged_pass(s, card):
    return s.action == "pass" and judged_draw(s, card)


@reads("In Hank’s judgement, a knock is worth more than playing on.")
def judged_knock(s):
    return s.action == "knock" and is_better(s, knock_or_not(s))


@reads("In Hank’s judgement, playing on is worth more than a knock.")
def judged_wait(s):
    return s.action == "discard" and is_better(s, knock_or_not(s))


@reads("In Hank’s judgement, the best layout is <melds>.")
def judged_layout(s, melds):
    return is_better(s, other_layout(s)) and is_the_layout(s, melds)


@reads(
    "In Hank’s judgement, the <card best.thrown> is a better throw than the <card rival.thrown>."
)
def judged_throw(s, card, other):
    return is_better(s, other_throw(s, card, other))
