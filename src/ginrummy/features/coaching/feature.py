"""What coaching adds to the site."""

from ginrummy.features.coaching import grader, puzzle_record, routes
from ginrummy.features.coaching.schema import puzzle_runs, puzzles_tried
from ginrummy.i18n import _
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, PlayerHooks
from ginrummy.store.sweep import has_any
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.tasks.repeat("Grading", grader.CHECK_SECONDS, grader.Grader(site).catch_up)


FEATURE = Feature(
    router=routes.router,
    is_in_static_copy=True,
    pages={
        "/review/{table_id}": "review",
        "/analysis": "analysis",
        "/puzzles": "puzzles",
        "/drill": "drill",
    },
    map_entries=[
        MapEntry("learn", 30, _("Puzzles"), _("find the best move"), page="/puzzles"),
        MapEntry("learn", 35, _("Read the other hand"), _("guess what is held"), page="/drill"),
        MapEntry("learn", 40, _("Analysis board"), _("ask about any hand"), page="/analysis"),
        MapEntry(
            "me",
            20,
            _("What to work on"),
            _("and how well you play"),
            page="/profile#work-on",
            needs="stats",
        ),
    ],
    hooks=Hooks(
        player=PlayerHooks(
            tables=[puzzles_tried, puzzle_runs],
            count=puzzle_record.count,
            transfer=puzzle_record.transfer,
            keeps_guest_for_a_year=has_any(puzzles_tried),
        )
    ),
    install=install,
)
