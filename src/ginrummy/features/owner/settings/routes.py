"""Reading and changing the site's settings."""

from typing_extensions import TypedDict

from ginrummy.engine.rules import Rules, RulesJson
from ginrummy.features.owner.access import AnOwner, owner_router
from ginrummy.features.owner.settings import changing
from ginrummy.service.site import Site
from ginrummy.web.api.bodies import WithRules
from ginrummy.web.dependencies import TheSite
from ginrummy.web.responses import Json

router = owner_router()


class SiteChanges(WithRules):
    """What is left out stays as it is. Null takes a text away, or restores the standard rules."""

    name: str | None = None
    notice: str | None = None
    entry_code: str | None = None

    def new_rules(self, site: Site) -> Rules | None:
        if "rules" not in self.model_fields_set:
            return None
        return Rules() if self.rules is None else self.rules_at(site)


class OwnersSiteJson(TypedDict):
    """The settings in force. Those in `set_by_flag` can't be changed."""

    name: str | None
    notice: str | None
    entry_code: str | None
    rules: RulesJson
    set_by_flag: list[changing.Flagged]


@router.get("/site")
async def site_settings(site: TheSite) -> Json[OwnersSiteJson]:
    """The site's name, notice, entry code and rules."""
    await site.settings_reader.refresh()  # another process's event may still be on its way
    return _in_force(site)


@router.patch("/site")
async def change_site(site: TheSite, caller: AnOwner, body: SiteChanges) -> Json[OwnersSiteJson]:
    """Change the site's settings. A key in `set_by_flag` is 409 `not-now`, and nothing changes."""
    texts = body.model_dump(exclude={"rules"}, exclude_unset=True)
    await changing.change(site, caller, texts, body.new_rules(site))
    return _in_force(site)


def _in_force(site: Site) -> Json[OwnersSiteJson]:
    settings = site.settings
    return Json(
        {
            "name": settings.name,
            "notice": settings.notice,
            "entry_code": settings.entry_code,
            "rules": settings.rules.to_json(),
            "set_by_flag": changing.set_by_flag(site),
        }
    )
