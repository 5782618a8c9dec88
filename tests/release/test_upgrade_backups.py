"""The backup before an upgrade is the one that the release itself would have made."""

from ginrummy.store.backups.automatic import prepare_safely
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.format import read_header
from ginrummy.store.connect import connect, locate
from tests.release import databases
from tests.release.releases import each_release
from tests.support.backups import contents


def revision(backup):
    with backup.open("rb") as file:
        return read_header(file).revision


@each_release
def test_an_upgrade_is_backed_up_as_the_release_wrote_it(release, database, tmp_path):
    databases.recreate(release, database, shift=0)
    engine, said = connect(locate(database)), []
    prepare_safely(engine, Backups(engine.url, tmp_path / "backups"), True, said.append)
    engine.dispose()
    [backup], pinned = (tmp_path / "backups").iterdir(), release / "site.backup.gz"
    assert str(backup) in said[0]
    assert revision(backup) == revision(pinned)
    assert contents(backup) == contents(pinned)
