import json

import pytest

from ginrummy.bots import hank
from ginrummy.bots.analysis.verify import verify
from ginrummy.bots.hank import player
from ginrummy.bots.levels import Level
from ginrummy.engine.record import parse_record
from ginrummy.engine.view import view_of
from tests.support.command import ginrummy
from tests.support.hank import served


def with_first_hand(**changes):
    written = served().to_json()
    written["hands"][0] |= changes
    return written


def swapped_at_the_bottom():
    *others, one, last = served().to_json()["hands"][0]["deck"].split()
    return " ".join([*others, last, one])


@pytest.mark.parametrize("level", Level)
def test_an_honest_game_checks_out(level):
    record = served(level)
    verdict = verify(parse_record(json.loads(json.dumps(record.to_json()))))
    assert (verdict.differences, verdict.unchecked) == ([], [])
    assert verdict.deals == len(record.proofs)
    assert verdict.moves == sum(game.turn == 1 for _, _, game, _ in record.steps())


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"secret": "0" * 64}, "The secret is not the one"),
        ({"commitment": "0" * 64}, "The secret is not the one"),
        ({"cuts": ["ann0", ""]}, "the secret and the cuts give"),
        ({"cuts": ["Ann0", "x"]}, "Hank's cut must be empty"),
        ({"cuts": ["Ann:0", ""]}, "could not have been made"),
    ],
)
def test_a_changed_secret_or_cut_is_caught(changes, fault):
    verdict = verify(parse_record(with_first_hand(**changes)))
    assert fault in verdict.differences[0].message
    assert {finding.hand for finding in verdict.differences} == {1}
    assert verdict.deals == len(served().proofs) - 1


def test_a_changed_card_is_caught_though_nobody_drew_it():
    [finding] = verify(parse_record(with_first_hand(deck=swapped_at_the_bottom()))).differences
    assert finding.message.startswith("Card 51 of the deck is")


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EXPERT])
def test_every_other_move_in_hanks_place_is_caught(level):
    record = served(level)
    for hand, number, game, move in list(record.steps())[:8]:
        for other in view_of(game, 1).legal:
            changed = type(record)(record.players, game.play(other), record.proofs[:hand])
            places = [(found.hand, found.move) for found in verify(changed).differences]
            assert places == ([] if other == move else [(hand, number)])


def test_where_rounding_could_change_his_search_only_the_best_few_moves_pass(monkeypatch):
    record = served(Level.EXPERT)
    game = next(game for _, _, game, _ in record.steps() if len(view_of(game, 1).legal) > 9)
    [ranked] = hank.preferences([view_of(game, 1)], Level.EXPERT)

    def passes(candidate):
        changed = type(record)(record.players, game.play(candidate.move), record.proofs[:1])
        return not verify(changed).differences

    assert not passes(ranked[1])
    monkeypatch.setattr(player, "_BATCH_ROUNDING", 1)
    assert passes(ranked[1])
    assert not passes(ranked[-1])


def test_a_level_other_than_the_one_he_played_at_is_caught():
    written = served(Level.BEGINNER).to_json()
    for hand in written["hands"]:
        hand["bot"]["level"] = "expert"
    assert "from his own view he plays" in verify(parse_record(written)).differences[0].message


@pytest.mark.parametrize(
    ("changes", "gap"),
    [
        ({"secret": None, "cuts": None}, "has no secret and no cuts"),
        ({"bot": {"seat": 1, "level": "casual", "version": "0.old"}}, "his version was"),
        ({"bot": {"seat": 1, "level": "casual", "version": None}}, "upgraded during the hand"),
        ({"bot": None}, "doesn't say that he played it"),
    ],
)
def test_what_cannot_be_checked_is_said_plainly(changes, gap):
    verdict = verify(parse_record(with_first_hand(**changes)))
    [finding] = verdict.unchecked
    assert (finding.hand, verdict.differences) == (1, [])
    assert gap in finding.message


@pytest.mark.parametrize(
    ("changes", "status", "verdict", "complaint"),
    [
        ({}, 0, "It all checks out.", ""),
        ({"secret": "0" * 64, "bot": None}, 1, "does NOT check out.", "hand 1: The secret is not"),
        ({"secret": None}, 3, "could not be checked.", "hand 1: The deal can't be checked"),
    ],
)
def test_the_command_exits_by_what_it_found(changes, status, verdict, complaint):
    written = with_first_hand(**changes)
    del written["hands"][2:]
    done = ginrummy("verify", "-", typed=json.dumps(written).encode())
    assert done.returncode == status
    assert done.stdout.strip().endswith(verdict)
    assert complaint in done.stderr
    assert bool(done.stderr) == bool(complaint)
