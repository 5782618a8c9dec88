"""A checker of hints and reasons that imports nothing from the product, so shares no bug with it.

It reads the English text as a player would, and rejects any sentence that it does not know whole.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tests.support.claims import discards, draws, judgements, knocks
from tests.support.claims.grammar import Reading
from tests.support.claims.situation import Estimates, Situation
from tests.support.claims.solver import deadwood
from tests.support.claims.table import Table
from tests.support.claims.themes import faults_in_theme, faults_in_verdict

__all__ = [
    "READINGS",
    "Estimates",
    "Situation",
    "agrees_with_its_table",
    "fault_in",
    "faults_in_moves",
    "faults_in_theme",
    "faults_in_verdict",
    "reading_of",
]

READINGS = [
    reading for module in (draws, discards, knocks, judgements) for reading in module.reads.all
]


def reading_of(sentence: str) -> Reading | None:
    return next((reading for reading in READINGS if reading.pattern.fullmatch(sentence)), None)


def fault_in(sentence: str, situation: Situation) -> str | None:
    if not (reading := reading_of(sentence)):
        return "not understood"
    if not reading.is_true(sentence, situation):
        return "false"
    return "not on offer" if _names_a_choice_not_on_offer(sentence, situation) else None


def _names_a_choice_not_on_offer(sentence: str, situation: Situation) -> bool:
    if "pass" in situation.legal:
        return bool(re.search("draw", sentence, re.IGNORECASE))
    ruled_out = "passing|play(ing)? on|to wait" if situation.discard_voids else "passing"
    return bool(re.search(ruled_out, sentence))


def agrees_with_its_table(hint: Mapping[str, Any]) -> bool:
    """Whether each figure and thrown card in the reason is the one in the columns beneath it."""
    reading = reading_of(hint["why"])
    return reading is not None and reading.agrees_with(hint["why"], Table(hint))


def faults_in_moves(moves: Sequence[Mapping[str, Any]], situation: Situation) -> list[str]:
    """What is wrong with the deadwood, outs, gin cards, endings and odds that a hint lists."""
    faults = []
    if sorted(listed["move"] for listed in moves) != sorted(situation.legal):
        faults.append("not each legal move once")
    for listed in moves:
        kept = situation.hand | {situation.top} if listed["move"] == "take" else situation.hand
        kept -= set(listed.get("then", listed["move"]).split()[1:])
        truth = {
            "deadwood": deadwood(kept),
            "outs": sorted(situation.outs(kept)),
            "gin": [] if listed["move"] == "big-gin" else sorted(situation.gin(kept)),
            "ends_hand": situation.is_ended_by(listed["move"], listed.get("then")),
        }
        stated = {k: listed[k] for k in truth} | {k: sorted(listed[k]) for k in ("outs", "gin")}
        if stated != truth or len(kept) != 10 + (listed["move"] == "big-gin"):
            faults.append(f"{listed['move']}: {stated}, and not {truth}")
        faults += _faults_in_undercut(listed, situation)
        faults += faults_in_theme(listed, _at_its_best(listed["move"], situation), situation)
    return faults


def _at_its_best(move: str, situation: Situation) -> str:
    """A hint lists a knock once, and judges it by its best layout."""
    return next(each for each in situation.estimates.behind if each.split(" /")[0] == move)


def _faults_in_undercut(listed: Mapping[str, Any], situation: Situation) -> list[str]:
    odds = None
    if listed.get("then", listed["move"]).startswith("knock"):
        risk = situation.estimates.risk[_at_its_best(listed["move"], situation)]
        odds = risk if listed["deadwood"] else 0
    return [] if listed.get("undercut") == odds else [f"{listed['move']}: not undercut at {odds}"]
