"""Whether reasons, themes and verdicts are true, by a checker that shares no code with them.

The checker has its own meld solver, and rejects any wording that it doesn't know. It reads hints
and review lines from all levels and presets, with each theme and verdict, and the sentence on a
knock. It takes the layout from what a page is sent, holds each figure to the table beneath it, and
rejects a choice that was not on offer. Odds are checked only against Hank's own estimates.

Of the 100,000 in docs/coaching.md, 12.3% say "close" or "judgement", and 1.5% of those where the
other move loses a point of a hand or more. `--show N` prints reasons beside their positions.

python -m benchmarks.reasons [--reasons N] [--seed N] [--show N]
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from ginrummy.bots import hank
from ginrummy.bots.analysis.answers import Hint
from ginrummy.bots.analysis.costs import points_lost
from ginrummy.bots.analysis.decisions import judged
from ginrummy.bots.analysis.hints import advice
from ginrummy.bots.analysis.reasons import rival_of
from ginrummy.bots.analysis.review import review
from ginrummy.bots.analysis.what_if import in_first_hand
from ginrummy.bots.hank.evaluation import Evaluation, evaluate
from ginrummy.bots.hank.model.belief_net import DEADWOOD_MARKS
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import NAMES, NEW_DECK, each, parse_cards
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.view import View, view_of
from ginrummy.table.payload import arranged
from tests.support.claims import (
    READINGS,
    Estimates,
    Situation,
    agrees_with_its_table,
    fault_in,
    faults_in_moves,
    faults_in_theme,
    faults_in_verdict,
    reading_of,
)

STRAY_MOVES = 0.03  # the share played at random, since people make mistakes that no level does
FALLBACKS = "It is close", "In Hank’s judgement"

HandOfMoves = list[tuple[View, Move]]


class Checked(NamedTuple):
    source: str
    sentence: str
    situation: Situation
    rival: str | None
    cost: float  # of the rival, in points of a hand
    faults: list[str]
    theme: str | None = None  # of a review's line
    verdict: str | None = None  # of the review, with its first line


def situation_of(
    evaluation: Evaluation,
    best: str | None = None,
    played: str | None = None,
    name: str = "Hank",
    reader_moves: bool = True,
) -> Situation:
    """The plain data that the checker works from."""
    view, candidates = evaluation.view, evaluation.candidates

    @cache
    def behind_at_no_score() -> dict[str, float]:
        return _behind(evaluate(hank.shipped_model(), [in_first_hand(view)])[0])

    estimates = Estimates(
        behind=_behind(evaluation),
        risk={candidate.move.text: candidate.risk for candidate in candidates},
        danger={NAMES[card]: float(evaluation.belief["melds"][card]) for card in each(view.cards)},
        held={NAMES[card]: float(evaluation.belief["held"][card]) for card in NEW_DECK},
        deadwood_within=dict(zip(DEADWOOD_MARKS, evaluation.belief["hand"][2:], strict=False)),
        then=next((candidate.then.text for candidate in candidates if candidate.then), None),
        behind_at_no_score=behind_at_no_score,
    )
    seen = view._replace(legal=tuple(move for move in view.legal if not move.layout)).to_json()
    best = best or candidates[0].move.text
    return Situation(seen, _laid_out, estimates, best, played, name, reader_moves)


def _laid_out(cards: frozenset[str]) -> list[list[str]]:
    """From what a page is sent, and not from what the reasons use."""
    return arranged(parse_cards(" ".join(cards)))["melds"]


def _behind(evaluation: Evaluation) -> dict[str, float]:
    best = evaluation.candidates[0]
    return {other.move.text: points_lost(best, other) for other in evaluation.candidates}


def checked_reasons(seed: int) -> Iterator[Checked]:
    """Without end: a hint and a review line for each decision, at each level under each preset."""
    hank.compile_now()
    random, pairings = Random(seed), list(product(PRESETS.values(), Level, Level))
    while True:
        for rules, *levels in random.sample(pairings, len(pairings)):
            yield from _check_game(*_play(rules, levels, random), reader=random.randrange(2))


def _play(rules: Rules, levels: list[Level], random: Random) -> tuple[Game, list[HandOfMoves]]:
    game = Game.new(rules, random.randrange(2))
    hands: list[HandOfMoves] = []
    while game.final is None:
        if game.turn is None:
            game = game.deal(tuple(random.sample(NEW_DECK, len(NEW_DECK))))
            hands.append([])
            continue
        view, strays = view_of(game, game.turn), random.random() < STRAY_MOVES
        move = random.choice(view.legal) if strays else hank.choose(view, levels[game.turn])
        game = game.play(move)
        _, move = game.hands[-1].history[-1]  # as a review finds it: a knock has its layout
        hands[-1].append((view, move))
    return game, hands


def _check_game(game: Game, hands: list[HandOfMoves], reader: int) -> Iterator[Checked]:
    names = "Ann", "Ben"
    reviewed = review(Record(names, game, ()), reader)
    lines = [
        line
        for hand in reviewed["hands"]
        for line in sorted(hand["decisions"] + hand["opponent_decisions"], key=lambda d: d["move"])
    ]
    # In the review's own batches, since another's rounding can break a tie the other way.
    decisions = [decision for hand in hands for decision in judged(hand)]
    for (move, evaluation), line in zip(decisions, lines, strict=True):
        hint, situation = advice(evaluation, "Hank"), situation_of(evaluation)
        faults = faults_in_moves(hint["moves"], situation) + _faults_in_table(hint)
        if "knock" in hint and (fault := fault_in(hint["knock"], situation)):
            faults.append(f"{fault}: {hint['knock']}")
        yield _checked("hint", hint["why"], situation, evaluation, None, faults)

        worse = None if line["best"] == line["played"] else move
        played, own = worse.text if worse else None, evaluation.view.seat == reader
        situation = situation_of(evaluation, line["best"], played, names[1 - reader], own)
        # A review has no table, but the tutor and a puzzle would show this one for the same move.
        faults = _faults_in_table(advice(evaluation, "Hank", worse)) if worse else []
        faults += faults_in_theme(line, move.text, situation)
        if line is lines[0]:
            faults += faults_in_verdict(reviewed)
        checked = _checked("review", line["why"], situation, evaluation, worse, faults)
        verdict = reviewed["verdict"] if line is lines[0] else None
        yield checked._replace(theme=line["theme"], verdict=verdict)


def _faults_in_table(hint: Hint) -> list[str]:
    return [] if agrees_with_its_table(hint) else [f"not as in its table: {hint['why']}"]


def _checked(
    source: str,
    sentence: str,
    situation: Situation,
    evaluation: Evaluation,
    played: Move | None,
    faults: list[str],
) -> Checked:
    if fault := fault_in(sentence, situation):
        faults = [fault, *faults]
    if rival := rival_of(evaluation, played):
        cost = points_lost(evaluation.candidates[0], rival)
        return Checked(source, sentence, situation, rival.move.text, cost, faults)
    return Checked(source, sentence, situation, None, 0.0, faults)


def described(checked: Checked) -> str:
    situation = checked.situation
    view, seat = situation.view, situation.view["seat"]
    reader = "the mover" if situation.waiting_player != "you" else "the other player"
    lines = [
        f"hand {' '.join(view['cards'])}"
        + (f", top card {situation.top}" if situation.top else ""),
        f"pile {' '.join(view['discards']) or '-'}; "
        f"the other player threw {' '.join(sorted(situation.they_threw)) or '-'}, "
        f"and is known to hold {' '.join(sorted(situation.theirs)) or '-'}",
        f"stock {view['stock']}; {view['rules']['preset']}, knock limit {view['knock_limit']}; "
        f"the mover's score first: {view['scores'][seat]}–{view['scores'][1 - seat]}",
        f"best {situation.best}; {'played' if situation.played else 'runner-up'} "
        f"{checked.rival or '-'}, {checked.cost:.1f} points of a hand worse",
        f"at 0–0 the best move is {next(iter(situation.estimates.behind_at_no_score()))}",
        f"{checked.source} for {reader}: {checked.sentence}",
        *(f"FAULT: {fault}" for fault in checked.faults),
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reasons", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, metavar="N", help="print N beside their positions")
    arguments = parser.parse_args()
    reasons = checked_reasons(arguments.seed)
    if arguments.show:
        # A sparse sample, so that it spans many games.
        sample = Random(arguments.seed)
        chosen = (checked for checked in reasons if sample.random() < 1 / 40)
        for number, checked in enumerate(islice(chosen, arguments.show), 1):
            print(f"{number}. {described(checked)}")
        return

    began = time.perf_counter()
    counts, lengths, forms = Counter[str](), Counter[int](), set()
    for checked in islice(reasons, arguments.reasons):
        costly, vague = checked.cost >= 1, checked.sentence.startswith(FALLBACKS)
        mistake = costly and checked.situation.played is not None
        for group, belongs in ("all", True), ("costly", costly), ("mistakes", mistake):
            counts[group] += belongs
            counts[f"vague {group}"] += belongs and vague
        counts[checked.source] += 1
        counts["themes"] += checked.theme is not None
        counts["verdicts"] += checked.verdict is not None
        counts["score"] += "0–0" in checked.sentence
        lengths[len(checked.sentence)] += 1
        forms.add(reading_of(checked.sentence))
        if checked.faults:
            counts["false"] += 1
            print(described(checked))

    print(f"{counts['hint']:,} hints and {counts['review']:,} review lines")
    print(f"In the reviews, {counts['themes']:,} themes and {counts['verdicts']:,} verdicts")
    print(f"Forms of sentence: {len(forms - {None})} of the {len(READINGS)} that the checker knows")
    print(f"False, at odds with its table, or not understood: {counts['false']}")
    print('Falling back on "close" or "judgement":')
    for group, label in {
        "all": "of all",
        "costly": "where the other move costs a point of a hand or more",
        "mistakes": "where that move was also the one played",
    }.items():
        share = counts[f"vague {group}"] / max(counts[group], 1)
        print(f"  {share:5.1%} {label} ({counts[group]:,})")
    print(f"Naming the score: {counts['score'] / counts['all']:.1%}")
    mean = sum(lengths.elements()) / counts["all"]
    print(f"Characters: {mean:.0f} on average, and {max(lengths)} at most")
    print(f"Took {time.perf_counter() - began:.0f} s")
    sys.exit(counts["false"] > 0)


if __name__ == "__main__":
    main()
