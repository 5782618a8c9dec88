import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from ginrummy import GinError, load_game, load_games
from ginrummy.library import record_files
from tests.release.releases import RELEASES
from tests.support.client import HTTP, two_in_play
from tests.support.command import ginrummy, json_lines

RECORD = min((RELEASES[0] / "records").iterdir(), key=lambda path: path.stat().st_size).read_text()


def zipped(files, compression=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_every_command_and_the_library_read_the_zip_that_the_site_gives(server, tmp_path):
    table_id, ann, _ = two_in_play(server)
    ann.ok("PATCH", "/me", {"name": "Zipped Zoë"})
    ann.move(table_id, "resign")
    against_hank = ann.open()
    for move in ("ready", "resign"):
        ann.move(against_hank, move)
    path = tmp_path / "gin-games.zip"
    path.write_bytes(HTTP.get(f"{server.url}/api/me/records", headers=ann.headers).content)

    verified = ginrummy("verify", path)
    assert (verified.returncode, verified.stdout.splitlines()[-1]) == (
        0,
        "2 of 2 games read check out.",
    )
    replayed = json_lines(ginrummy("replay", "--json", "-", typed=path.read_bytes()))
    assert [line["file"] for line in replayed] == ZipFile(path).namelist()
    reviews = json_lines(ginrummy("review", path, "--player", "zipped zoe\u0308", "--json"))
    games = list(load_games(path))
    assert [each["seat"] for each in reviews] == [
        game.players.index("Zipped Zoë") for game in games
    ]
    with pytest.raises(GinError, match="load_games"):
        load_game(path)


def test_a_bad_game_in_a_zip_is_named_and_the_rest_are_read(tmp_path):
    extras = {"__MACOSX/games/._a.json": "\0", "README.txt": "mine", "games/": ""}
    (tmp_path / "z").write_bytes(zipped({"games/a.json": "{", **extras, "games/B.JSON": RECORD}))
    done = ginrummy("verify", "z", "--json", cwd=tmp_path)
    assert [("error" in line, line["file"]) for line in json_lines(done)] == [
        (True, "games/a.json"),
        (False, "games/B.JSON"),
    ]
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "z/games/a.json: This is not JSON" in done.stderr


def understating(data):
    """The directory gives its one file a tenth of its real size."""
    at = data.index(b"PK\x01\x02") + 24
    size = int.from_bytes(data[at : at + 4], "little")
    return data[:at] + (size // 10).to_bytes(4, "little") + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"", "it is empty"),
        (lambda: zipped({}), "holds no game"),
        (lambda: zipped({"a.json": RECORD})[:-30], "damaged or cut short"),
        (lambda: understating(zipped({"a.json": RECORD})), "It is damaged"),
        (lambda: zipped({"a.json": RECORD}, ZIP_BZIP2), "not compressed in the usual way"),
        (lambda: zipped({"a.json": " " * 5_000_001}), "A record is at most 5 MB"),
        (lambda: zipped({f"{n}.json": " " * 4_000_000 for n in range(3)}), "10 MB unpacked"),
        (lambda: zipped({f"{n}.json": "" for n in range(11)}), "at most 10 files"),
    ],
)
def test_a_zip_past_a_limit_is_refused_with_the_reason(monkeypatch, make, why):
    monkeypatch.setattr(record_files, "MOST_UNPACKED", 10_000_000)
    monkeypatch.setattr(record_files, "MOST_FILES", 10)
    [found] = record_files.records_in(io.BytesIO(make()))
    assert why in str(found.record)


def test_too_many_files_are_refused_before_their_directory_is_built(monkeypatch):
    one = zipped({"a": ""})
    start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
    directory = one[start:end] * (record_files.MOST_FILES + 1)
    closing = one[end : end + 12] + len(directory).to_bytes(4, "little") + one[end + 16 :]
    monkeypatch.delattr(record_files, "ZipFile")
    [found] = record_files.records_in(io.BytesIO(one[:start] + directory + closing))
    assert "at most 50,000 files" in str(found.record)
