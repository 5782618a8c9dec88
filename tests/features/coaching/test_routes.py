from datetime import date

from tests.support.client import HTTP, Client, refusal, two_in_play
from tests.support.server import Server
from tests.support.waiting import until


def analysis_of(client, view):
    top = {} if view["drawn"] else {"top": view["discards"][-1]}
    return client.ask("POST", "/analysis", {"cards": " ".join(view["cards"]), **top})


def analysis_of_whole(client, view):
    return client.ask("POST", "/analysis", {"view": view})


def test_a_whole_view_gets_the_tables_hint_and_a_false_one_marks_nothing(server):
    ann = Client(server)
    table_id = ann.open()
    ann.move(table_id, "ready")
    view = ann.wait_for_turn(table_id)["view"]
    false = analysis_of_whole(ann, view | {"stock": 5})
    assert (refusal(false), "stock" in false.text) == ((422, "malformed"), True)
    for body in {}, {"view": {}}, {"view": []}, {"view": view, "cards": view["cards"]}:
        assert refusal(ann.ask("POST", "/analysis", body)) == (422, "malformed")
    assert not ann.table(table_id)["helped"]

    answer = ann.ok("POST", "/analysis", {"view": view})
    assert (answer["view"], answer["assumed"], answer["helped"]) == (view, [], True)
    assert ann.table(table_id)["helped"]
    assert answer["moves"] == ann.ok("GET", f"/tables/{table_id}/hint")["moves"]


def test_the_board_refuses_only_the_hand_that_the_caller_must_play_alone(server):
    with_person, ann, _ = two_in_play(server)
    daily = ann.ok("POST", "/daily", {"date": str(date.today())})["id"]
    with_hank, visitor = ann.open(), Client(server, token="")
    for table_id in (daily, with_hank):
        ann.move(table_id, "ready")
    assert analysis_of(ann, ann.table(with_hank)["view"]).json()["helped"]
    assert ann.table(with_hank)["helped"]
    for table_id in (with_person, daily):
        views = [ann.table(table_id)["view"], ann.move(table_id, "take")["view"]]
        for view in views:
            assert refusal(analysis_of(ann, view)) == (403, "not-allowed")
            assert analysis_of(visitor, view).status_code == 200
            assert refusal(analysis_of_whole(ann, view)) == (403, "not-allowed")
            assert analysis_of_whole(visitor, view).status_code == 200
        ann.move(table_id, "resign")
        assert analysis_of(ann, views[0]).status_code == 200


def test_bad_questions_and_answers_are_refused_by_name(server):
    ann = Client(server)
    twice = ann.ask("POST", "/analysis", {"cards": "3s 4h 5s 6c 6d 7h 8d 8h 8s 9c", "top": "9♣"})
    assert (refusal(twice), "9♣" in twice.text) == ((422, "malformed"), True)
    assert refusal(ann.ask("POST", "/daily", {"date": "2001-01-01"})) == (422, "malformed")
    puzzle = ann.ok("GET", "/puzzles/next")
    path = f"/puzzles/{puzzle['id']}"
    assert refusal(ann.ask("POST", path, {"move": "big-gin"})) == (422, "illegal")
    assert ann.ok("GET", "/puzzles/next") == puzzle
    best = ann.ok("POST", path, {"move": puzzle["view"]["legal"][0].upper()})["move"]
    assert ann.ok("POST", path, {"move": best})["right"]


def test_a_puzzle_of_a_theme_names_it_and_its_answer_goes_in_the_record(server):
    ann = Client(server)
    assert refusal(ann.ask("GET", "/puzzles/next?theme=luck")) == (422, "malformed")
    assert refusal(ann.ask("GET", "/puzzles/next?theme=other")) == (404, "not-found")
    puzzle = ann.ok("GET", "/puzzles/next?theme=leave")
    assert puzzle["theme"] == "leave"
    assert ann.ok("POST", f"/puzzles/{puzzle['id']}", {"move": "take"})["record"] == {
        "run": 1,
        "best_run": 1,
        "themes": [{"theme": "leave", "answers": 1, "right": 1}],
    }


def test_a_better_move_is_judged_only_in_place_of_ones_own(server):
    table_id, mover, other = two_in_play(server)
    mover.move(table_id, "pass")
    mover.move(table_id, "resign")
    path, first = f"/tables/{table_id}/review", {"hand": 1, "move": 1}
    best = mover.ok("POST", path, first | {"instead": "take"})["move"]
    assert mover.ok("POST", path, first | {"instead": best})["right"]
    assert refusal(mover.ask("POST", path, first | {"instead": "draw"})) == (422, "illegal")
    assert refusal(mover.ask("POST", path, first | {"instead": "sing"})) == (422, "malformed")
    assert refusal(other.ask("POST", path, first | {"instead": best})) == (404, "not-found")


def test_a_review_is_in_its_readers_language(server):
    table_id, mover, _other = two_in_play(server)
    mover.move(table_id, "pass")
    mover.move(table_id, "resign")
    url = f"{server.url}/api/tables/{table_id}/review"
    english, german = (
        HTTP.get(url, headers=mover.headers | {"Accept-Language": tag}).json()["review"]
        for tag in ("en", "de")
    )
    assert german["luck"] == english["luck"]
    assert german["summary"] != english["summary"]


def test_a_game_that_ended_just_before_a_crash_is_graded_after_it(tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        ann = Client(server)
        table_id = ann.play_out(ann.open(rules={"target": 1}))["id"]
        server.kill()
        server.start()
        review = ann.ok("GET", f"/tables/{table_id}/review")["review"]
        [game] = until(lambda: ann.ok("GET", "/me/progress")["games"])
    assert (game["id"], game["error_rate"]) == (table_id, review["error_rate"][0])
