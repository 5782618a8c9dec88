"""What /healthz says, for someone who is no programmer."""

from typing import Literal

from typing_extensions import TypedDict

from ginrummy.i18n import _
from ginrummy.service.backups import DAILY_BACKUP
from ginrummy.service.live import hank, outage
from ginrummy.service.site import Site
from ginrummy.web import listener

_ALL_WELL = _("All is well. The site is running, and is saving every move.")
_DAMAGED = _(
    "The site’s data is damaged, so play has stopped. Whoever started the site must restore a "
    "backup: its log gives the command."
)
_OF_PARTS = {
    outage.PART: _(
        "Moves can’t be saved at the moment, so the clocks have stopped. The computer’s disk may "
        "be full."
    ),
    listener.PART: _("The site can’t take more visitors at the moment."),
    DAILY_BACKUP: _(
        "The daily backup can’t be made. The disk may be full, or its folder may be closed to the "
        "site."
    ),
    hank.PLAY: _("Hank can’t play at the moment."),
    hank.REVIEWING: _("Hank can’t review games at the moment."),
}
_OF_ANY_OTHER = _("Some work that the site does in the background keeps failing.")


class HealthJson(TypedDict):
    """Of the process that answers. With a `warning`, play goes on."""

    status: Literal["ok", "warning", "failing"]
    findings: list[str]


def health_of(site: Site) -> HealthJson:
    if site.database.is_damaged:
        return {"status": "failing", "findings": [_DAMAGED]}
    failing, warnings = sorted(site.health.failing), sorted(site.health.warnings)
    if not (failing or warnings):
        return {"status": "ok", "findings": [_ALL_WELL]}
    findings = dict.fromkeys(_OF_PARTS.get(part, _OF_ANY_OTHER) for part in failing + warnings)
    advice = _("The site keeps trying. If this lasts, tell whoever started it: its log says why.")
    return {"status": "failing" if failing else "warning", "findings": [*findings, advice]}
