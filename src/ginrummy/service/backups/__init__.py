"""The running site's care of its own data: daily backups, and noticing damage."""

from functools import partial

from sqlalchemy import Engine

from ginrummy.service.backups.daily import DailyBackups
from ginrummy.service.backups.damage import look_for_damage, look_for_file, report_damage
from ginrummy.service.site import Site
from ginrummy.store.backups.folder import Backups, usual_folder
from ginrummy.store.connect import file_of
from ginrummy.store.integrity import checkpoint
from ginrummy.store.sweep import DAY, HOUR

DAILY_BACKUP = "The daily backup"  # in the log and the site's health


def install(site: Site, engine: Engine) -> None:
    backups = site.keep(Backups(engine.url, site.policy.backups or usual_folder(engine.url)))
    site.tasks.start(report_damage(site, engine, backups))
    repeat = site.tasks.repeat
    if site.policy.backups:
        daily = DailyBackups(site, backups)
        repeat(DAILY_BACKUP, 5, daily.take_if_due, at_once=True, longest_pause=HOUR)
    if file := file_of(engine.url):
        repeat("Looking for the file", 1, partial(look_for_file, site, file, file.stat()))
        repeat("Looking for damage", DAY, lambda: look_for_damage(site, engine), at_once=True)
        repeat("Checkpointing", 2, lambda: site.database.read(checkpoint))
