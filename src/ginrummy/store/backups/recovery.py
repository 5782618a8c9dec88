"""What a host is told to do about a damaged database."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from ginrummy.store import postgres_url
from ginrummy.store.backups.files import matching
from ginrummy.store.backups.folder import Backups, usual_folder
from ginrummy.store.connect import described, file_of
from ginrummy.store.errors import DatabaseDamaged


def damage_report(backups: Backups, damage: DatabaseDamaged) -> str:
    """One line, which ends with the command. It reads a whole backup, so it may be slow."""
    cause = f"{described(backups.database)} is damaged ({damage})."
    if newest := backups.newest_good():
        return f"{cause} Stop the site, and {restore_advice(backups, newest)}"
    if damage.code == "SQLITE_NOTADB":
        cause = f"{described(backups.database)} is not a database, or is damaged. Check --database."
    if matching(backups.folder, "*.backup"):
        found = f"No good backup in {backups.folder} is of this database under its present name"
    else:
        found = f"No backup can be found in {backups.folder}"
    advice = restore_advice(backups, None)
    return f"{cause} {found}. If you have one that is this site's, stop the site, and {advice}"


def restore_advice(backups: Backups, newest: Path | None) -> str:
    url = backups.database
    database = str(file_of(url) or postgres_url.without_password(url))
    words = [*_program(), "restore", str(newest or "FILE"), "--overwrite", "--database", database]
    if backups.folder != usual_folder(url):
        words += ["--backups", str(backups.folder)]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    has_password = url.password or "password" in url.query
    how = ", with the database's password in PGPASSWORD" if has_password else ""
    return f"restore {'the newest backup' if newest else 'it'}{how}: {command}"


def _program() -> list[str]:
    """Started by run.py or by systemd, this release's command is not on the host's PATH."""
    found = shutil.which("ginrummy")
    is_ours = found and Path(found).resolve().parent == Path(sys.executable).parent
    return ["ginrummy"] if is_ours else [sys.executable, "-m", "ginrummy"]
