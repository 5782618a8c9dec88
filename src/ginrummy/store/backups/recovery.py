"""What a host is told to do about a damaged database."""

from pathlib import Path

from ginrummy.invocation import command_line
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
    has_password = url.password or "password" in url.query
    how = ", with the database's password in PGPASSWORD" if has_password else ""
    command = restore_command(backups, newest)
    return f"restore {'the newest backup' if newest else 'it'}{how}: {command}"


def restore_command(backups: Backups, file: Path | None = None) -> str:
    """It names the database, so that it can't overwrite another site's."""
    url = backups.database
    database = str(file_of(url) or postgres_url.without_password(url))
    words = ["restore", str(file or "FILE"), "--overwrite", "--database", database]
    if backups.folder != usual_folder(url):
        words += ["--backups", str(backups.folder)]
    return command_line(*words)
