import json
from pathlib import Path

import pytest

from tests.support.command import ginrummy, json_lines

CASES = Path(__file__).parents[1] / "engine" / "cases"
GAME, ILLEGAL = (
    json.loads((CASES / name).read_text().splitlines()[0])
    for name in ("rare.jsonl", "illegal.jsonl")
)
KNOCKER, DEFENDER = "6c 6d 6s 7h 8h 9h Ks Kc Kd 4c", "6h 5h Js Jc Jd Jh 2s 2c 2d 3s"


def test_melds_prints_the_best_arrangement():
    done = ginrummy("melds", "7h", "8H,9♥", "10♣", "7s", "--json")
    assert json_lines(done) == [
        {"melds": [["7h", "8h", "9h"]], "deadwood": ["7s", "Tc"], "count": 17}
    ]
    assert "7♠ 10♣ = 17" in ginrummy("melds", "7h 8h 9h Tc 7s").stdout


def test_melds_reads_a_hand_per_line_and_goes_on_after_a_bad_one():
    done = ginrummy("melds", "-", "--json", typed="K♥\r\n\r\nzz\r\nAs 2s\r\n".encode("utf-8-sig"))
    assert [line.get("count") for line in json_lines(done)] == [10, None, 3]
    assert done.returncode == 1
    assert "line 3: 'zz'" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_input_in_another_encoding_is_refused_with_how_to_save_it(encoding):
    done = ginrummy("melds", "-", typed="“7h” “8h”\r\n".encode(encoding))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "Save it as UTF-8" in done.stderr


def test_score_settles_a_showdown():
    [result] = json_lines(ginrummy("score", "--knocker", KNOCKER, "--defender", DEFENDER, "--json"))
    assert (result["kind"], result["points"], result["layoffs"]) == ("undercut", 26, ["6h", "5h"])
    told = ginrummy("score", "--knocker", KNOCKER, "--defender", DEFENDER, "--rules", "Classic")
    assert "4 − 3 + 10 bonus = 11 for the defender" in told.stdout


@pytest.mark.parametrize(
    ("knocker", "why"),
    [
        (KNOCKER.replace("4c", "6h"), "Both players can't hold 6h"),
        (KNOCKER.replace("Kd", "Qd"), "34 deadwood"),
        (KNOCKER.replace("4c", ""), "ten cards, not 9"),
        (KNOCKER + " Ac", "must all meld"),
    ],
)
def test_score_refuses_an_impossible_showdown_in_one_line(knocker, why):
    done = ginrummy("score", "--knocker", knocker, "--defender", DEFENDER)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert why in done.stderr


def test_a_wrong_call_exits_with_2():
    assert ginrummy("score").returncode == 2


def test_replay_reads_a_record_however_it_was_saved(tmp_path):
    text = json.dumps(GAME["record"], indent=1).replace("\n", "\r\n")
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]
    for encoding in encodings:
        (tmp_path / encoding).write_bytes(text.encode(encoding))
    done = ginrummy("replay", "--json", *encodings, cwd=tmp_path)
    assert [line["final"] for line in json_lines(done)] == [GAME["expect"]["final"]] * 4
    assert "Ben wins on the higher total." in ginrummy("replay", tmp_path / "utf-8").stdout


def test_replay_reads_whole_numbers_with_a_point_and_full_width_letters(tmp_path):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "draw")
    record = GAME["record"] | {"format": 1.0, "dealer": float(GAME["record"]["dealer"])}
    (tmp_path / "game").write_text(json.dumps(record).replace("draw", wide), "utf-8")
    [line] = json_lines(ginrummy("replay", "--json", tmp_path / "game"))
    assert line["final"] == GAME["expect"]["final"]


def test_replay_names_each_fault_and_goes_on(tmp_path):
    files = {
        "illegal": (json.dumps(ILLEGAL["record"]), "hand 2, move 34: You just took that card."),
        "large": (" " * 5_000_001, "at most 5 MB"),
        "deep": ("[" * 100_000, "nested"),
        "newer": ('{"format": 2}', "upgrade ginrummy"),
        "empty": ("", "not JSON"),
        "absent": (None, "Can't read it"),
    }
    for name, (text, _) in {**files, "good": (json.dumps(GAME["record"]), "")}.items():
        if text is not None:
            (tmp_path / name).write_text(text)
    done = ginrummy("replay", "--json", *files, "good", cwd=tmp_path)
    assert done.returncode == 1
    for complaint, (_, why) in zip(done.stderr.splitlines(), files.values(), strict=True):
        assert why in complaint
    first, *_, last = json_lines(done)
    assert first["error"] == {"message": "You just took that card.", "hand": 2, "move": 34}
    assert last["scores"] == GAME["expect"]["scores"]


def test_replay_honours_an_early_end_and_keeps_names_harmless(tmp_path):
    record = GAME["record"] | {
        "players": ["\x1b[2JAnn", "Ben"],
        "ended": {"reason": "timeout", "loser": 1},
    }
    record["hands"] = record["hands"][:1]
    (tmp_path / "game").write_text(json.dumps(record))
    assert "\\x1b[2JAnn wins: Ben ran out of time." in ginrummy("replay", tmp_path / "game").stdout


def test_replay_shows_each_of_hollywoods_games(tmp_path):
    cases = map(json.loads, (CASES / "kitchen.jsonl").read_text().splitlines())
    case = next(case for case in cases if case["expect"].get("games"))
    (tmp_path / "game").write_text(json.dumps(case["record"]))
    [line] = json_lines(ginrummy("replay", "--json", tmp_path / "game"))
    assert line["games"] == case["expect"]["games"]
    rows = {
        row[:13].strip(): row[13:]
        for row in ginrummy("replay", tmp_path / "game").stdout.split("\n")
    }
    totals = [list(map(int, column.split())) for column in rows["Total"].split("|")]
    assert totals == [game["final"]["totals"] for game in line["games"]]
    assert list(map(int, rows["All three"].split())) == line["final"]["totals"]
