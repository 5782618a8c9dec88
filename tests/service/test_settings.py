"""Settings merge by field: what the browser sends, and what the server makes of it."""

import json
import subprocess

import pytest

from ginrummy.refusals import Refusal
from ginrummy.service.players import settings
from ginrummy.web.assets import FRONTEND

pytestmark = pytest.mark.anyio

ELSEWHERE = {"rules": {"preset": "oklahoma", "knock_limit": 5}, "mutedPlayers": ["bob", "cy"]}
_SCRIPT = """
import {{ writeStored }} from "{js}/lib/storage.js";
import * as changes from "{js}/net/pending-settings.js";
import {{ upgradeStorage }} from "{js}/net/upgrade.js";
const {{ addPending, dropPending }} = changes;
const settings = {theirs};
{steps};
console.log(JSON.stringify([changes.pending(), changes.pendingFields()]));
"""


def sent_after(steps):
    script = _SCRIPT.format(js=FRONTEND.as_uri(), steps=steps, theirs=json.dumps(ELSEWHERE))
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


async def merged(person, changes, fields=None):
    await settings.change(person.site, person.caller, None, ELSEWHERE, None)
    return (
        await settings.change(person.site, person.caller, None, None, changes, fields)
    ).parsed_settings


_OFFLINE = {
    "a field is set, and null is a value": (
        "addPending({ rules: { target: 150, big_gin_bonus: null } }, { rules: {} })",
        {"rules": ELSEWHERE["rules"] | {"target": 150, "big_gin_bonus": None}},
    ),
    "a field is removed, and one that was left alone is not sent": (
        """const rules = { preset: "classic" };
        addPending({ rules }, { rules: { ...rules, knock_limit: 5 } })""",
        {"rules": {"preset": "oklahoma"}},
    ),
    "one player is muted, and another no longer": (
        """addPending({ mutedPlayers: ["bob", "di"] }, { mutedPlayers: ["bob"] });
        addPending({ mutedPlayers: ["di"] }, { mutedPlayers: ["bob", "di"] })""",
        {"mutedPlayers": ["cy", "di"]},
    ),
    "a change is undone while it is on its way": (
        """addPending({ mutedPlayers: ["cy"] }, { mutedPlayers: [] });
        addPending({ mutedPlayers: [] }, { mutedPlayers: ["cy"] });
        dropPending({ mutedPlayers: ["cy"] })""",
        {"mutedPlayers": ["bob"]},
    ),
    "an earlier release left a choice and a removal": (
        """writeStored("settings-pending", { rules: { target: 150 }, mutedPlayers: ["bob"] });
        upgradeStorage({ player: null, settings });
        addPending({ sound: true }, {})""",
        {"rules": ELSEWHERE["rules"] | {"target": 150}, "mutedPlayers": ["bob"], "sound": True},
    ),
}


async def test_what_was_chosen_offline_leaves_the_other_devices_fields_alone(ann):
    for case, (steps, changed) in _OFFLINE.items():
        assert await merged(ann, *sent_after(steps)) == ELSEWHERE | changed, case


async def test_with_no_fields_named_a_key_is_replaced_whole(ann):
    assert await merged(ann, {"rules": {"target": 150}}) == ELSEWHERE | {"rules": {"target": 150}}
    with pytest.raises(Refusal, match="names 'level', which is no object or list"):
        await merged(ann, {"level": "expert"}, {"level": ["x"]})
