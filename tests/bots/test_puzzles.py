import json
from collections import Counter

from ginrummy.bots import hank
from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.costs import points_lost
from ginrummy.bots.analysis.decisions import Decision
from ginrummy.bots.analysis.hints import objection
from ginrummy.bots.analysis.puzzle_stock import stock
from ginrummy.bots.analysis.puzzles import has_a_clear_answer, makes_a_puzzle, verdict
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.engine.moves import parse_move
from ginrummy.engine.view import parse_view, view_of
from ginrummy.features.coaching.puzzles import STOCK
from tests.support.command import ginrummy
from tests.support.hank import NINE_MELDED, after_drawing, views

LINES = STOCK.read_text("ascii").splitlines()


def test_each_of_the_stock_has_a_clear_answer_and_a_clear_mistake_of_its_theme():
    evaluations = evaluate(hank.shipped_model(), [parse_view(json.loads(line)) for line in LINES])
    assert len(set(LINES)) == 400
    assert all(map(has_a_clear_answer, evaluations))
    themes = [json.loads(line)["theme"] for line in LINES]
    assert set(themes) == set(Theme) - {Theme.OTHER}
    assert min(Counter(themes).values()) >= 50
    for theme, evaluation in zip(themes, evaluations, strict=True):
        answers = (Decision(candidate.move, evaluation) for candidate in evaluation.candidates)
        assert theme in (theme_of(answer) for answer in answers if makes_a_puzzle(answer))


def test_the_command_is_seeded():
    printed = ginrummy("puzzles", "--count", 3, "--seed", 2).stdout.splitlines()
    assert printed == list(stock(3, 2))
    assert len(set(printed) - set(LINES)) == 3


def test_a_move_nearly_as_good_is_right_too_and_only_a_clear_mistake_is_stopped():
    kinds = set()
    for evaluation in evaluate(hank.shipped_model(), views(1, most=12)):
        view, [best, *others] = evaluation.view, evaluation.candidates
        for other in others:
            lost = points_lost(best, other)
            kind = verdict(view, other.move)["right"], bool(objection(view, other.move))
            assert kind == (lost <= 0.5, lost >= 2)
            kinds.add(kind)
    assert kinds == {(True, False), (False, False), (False, True)}


def test_the_tutor_judges_a_knock_by_its_layout():
    view = view_of(after_drawing(f"{NINE_MELDED} 3c", "Kc"), 0)
    assert objection(view, parse_move("knock Kc")) is None
    assert objection(view, parse_move("knock Kc / 3c 4c 5c / 7d 7h 7s / 9d Td Jd"))
