"""Taking a backup in a process of its own, which gives way to moves."""

from collections.abc import Callable

from ginrummy.service.live.workers.process import running
from ginrummy.service.site import Site
from ginrummy.store.backups.files import clear_abandoned
from ginrummy.store.backups.folder import Backups
from ginrummy.store.errors import BrokenReferences, DatabaseDamaged


async def take(site: Site, backups: Backups, job: Callable[[], object], niceness: int) -> object:
    """What the job returned or raised. The site is told of any damage that it met."""
    try:
        async with running(1, niceness) as worker:
            worker.send(job)
            outcome = await worker.receive()
    except (OSError, EOFError) as error:  # it could not start, or was killed
        return error
    finally:
        clear_abandoned(backups.folder)
    if isinstance(outcome, DatabaseDamaged) and not isinstance(outcome, BrokenReferences):
        site.database.note_damage(outcome)
    return outcome
