"""What a host must type to run one of our commands."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def launcher() -> str | None:
    """Such as "python run.py", if that script started this process."""
    return os.environ.get("GINRUMMY_LAUNCHER")


def command_line(*arguments: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"{launcher() or join(_program())} {join(arguments)}"


def _program() -> list[str]:
    """Started by systemd, say, this release's command is not on the host's PATH."""
    found = shutil.which("ginrummy")
    is_ours = found and Path(found).resolve().parent == Path(sys.executable).parent
    return ["ginrummy"] if is_ours else [sys.executable, "-m", "ginrummy"]
