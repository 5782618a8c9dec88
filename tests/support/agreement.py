"""Whether a hint, a review, a puzzle and the analysis board give one answer for one position."""

from math import isclose

from ginrummy.bots.analysis import board_advice, hints, puzzles, review
from ginrummy.bots.analysis.board import YOUR_OPPONENT
from ginrummy.bots.analysis.whole_view import parse_whole_view
from ginrummy.engine.view import view_of
from ginrummy.table.meta import HANK


def as_addressed(view):
    """What the board's page sends: no more than its address holds, and from seat 0."""
    written, seat = view.to_json(), view.seat
    games = [
        {key: [game[key][seat], game[key][1 - seat]] for key in ("scores", "hands_won")}
        for game in written["games"] or [written]
    ]
    return {
        **{key: written[key] for key in ("rules", "upcard", "cards", "drawn")},
        **({"games": games} if view.hollywood else games[0]),
        "seat": 0,
        "dealer": view.dealer ^ seat,
        "history": [[mover ^ seat, move] for mover, move in written["history"]],
    }


def disagreements(record):
    """For each position of a game: what differs from the board's answer, by name."""
    hands = review.review(record, 0)["hands"]
    for hand, number, game, move in record.steps():
        decisions = hands[hand - 1]["decisions"] + hands[hand - 1]["opponent_decisions"]
        [reviewed] = (decision for decision in decisions if decision["move"] == number)
        checks = _checks(view_of(game, game.turn), move, reviewed)
        yield [name for name, holds in checks.items() if not holds]


def _checks(view, move, reviewed):
    board = board_advice.analysis(parse_whole_view(as_addressed(view)))
    hint, puzzle = hints.hint(view), puzzles.verdict(view, move.without_layout)
    listed = {candidate["move"]: candidate for candidate in board["moves"]}
    best, played = listed[reviewed["best"].split(" /")[0]], listed[move.without_layout.text]
    figures = "move", "chance", "moves", "other_hand", "knock"
    # A review evaluates in batches, which may round a figure's last digit the other way.
    extra_cost = reviewed["shrunk_cost"] - played["shrunk_cost"]
    # The others list a knock with its best layout, but a review judges the one that was played.
    is_laid_out_worse = bool(move.layout) and extra_cost > 0
    return {
        "the hint": all(hint.get(key) == board.get(key) for key in figures),
        "the hint's reason": hint["why"] == board["why"].replace(YOUR_OPPONENT, HANK),
        "the puzzle": all(puzzle.get(key) == board.get(key) for key in figures),
        # A review calls the move that was played the best, if it ties.
        "the review's move": best["move"] == board["move"]
        or (best is played and not played["shrunk_cost"]),
        "the review's chance": isclose(reviewed["chance"], board["chance"], abs_tol=0.00011),
        "the review's cost": abs(extra_cost) < 0.011 or is_laid_out_worse,
        "the review's mistake": reviewed["mistake"] == played["mistake"] or is_laid_out_worse,
        "the review's theme": reviewed["theme"] == played["theme"] or is_laid_out_worse,
    }
