import json
import re
import tomllib
from pathlib import Path

import ginrummy as package
from tests.release import interface
from tests.release.releases import RELEASES, differences, each_release, read_json
from tests.support.command import ginrummy


def breaks(kind, offered):
    """What a caller written for some release would miss, or would now have to send."""
    found = []
    for release in RELEASES:
        for name, old in read_json(release / "interface.json").get(kind, {}).items():
            new = offered.get(name)
            if new is None:
                found.append(f"{name} is gone")
                continue
            found += [
                f"{name} now requires {key}"
                for key in new
                if new[key]["required"] and not old.get(key, {}).get("required")
            ]
            for each in old.values():
                del each["required"]  # it may have become optional
            found += differences({name: old}, {name: new})
    return found


def test_the_package_has_a_number_of_its_own_and_the_changelog_has_every_release():
    """pip keeps the installed code when it is given a wheel with the same number."""
    root = Path(__file__).parents[2]
    version = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    listed = re.findall(r"^## (.+)", (root / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert listed == [version, *(release.name for release in reversed(RELEASES))]


def test_every_route_is_still_offered(server):
    assert breaks("routes", interface.routes(server)) == []


def test_every_command_still_takes_its_arguments_flags_and_variables():
    assert breaks("commands", interface.commands()) == []


def test_every_function_and_member_of_the_library_still_takes_its_arguments():
    assert breaks("library", interface.library()) == []


@each_release
def test_every_name_is_still_exported(release):
    for name in read_json(release / "interface.json")["exports"]:
        assert name in package.__all__
        assert callable(getattr(package, name))


@each_release
def test_records_replay_and_verify_as_they_did(release):
    pinned, folder = read_json(release / "replays.json"), release / "records"
    replays = ginrummy("replay", *(folder / name for name in pinned), "--json").stdout.splitlines()
    for name, replay in zip(pinned, replays, strict=True):
        verified = ginrummy("verify", folder / name, "--json")
        assert verified.returncode == 0, verified.stderr
        given = {"replay": json.loads(replay), "verify": json.loads(verified.stdout)}
        assert differences(pinned[name], given) == []


def test_a_comparison_allows_new_keys_and_nothing_else():
    pinned = {"at": 10.0, "left": [60, None], "won": True, "totals": [1, 2]}
    given = pinned | {"at": 15.0, "left": [55.5, None], "new": 1}
    assert differences(pinned, given, shift=5) == []
    for change in ({"at": 10.0}, {"left": [60, 0]}, {"won": 1}, {"totals": [1, 3]}, {"totals": []}):
        assert len(differences(pinned, given | change, shift=5)) == 1
    assert len(differences(pinned, {})) == len(pinned)
