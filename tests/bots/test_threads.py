import os
import subprocess
import sys

from ginrummy.bots.threads import use_one_thread


def thread_setting_after(script):
    unset = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    script += "\nimport os; print(os.environ.get('OPENBLAS_NUM_THREADS'))"
    return subprocess.check_output([sys.executable, "-c", script], env=unset, text=True).split()[-1]


def test_importing_the_bots_leaves_the_environment_alone():
    assert thread_setting_after("import ginrummy.bots.analysis.review") == "None"


def test_the_command_line_sets_one_thread_before_numpy_is_imported():
    script = """
import contextlib, sys
import ginrummy.bots.analysis.answers
from ginrummy.cli import main
assert "numpy" not in sys.modules
sys.argv = ["ginrummy", "melds", "7h"]
with contextlib.suppress(SystemExit):
    main()
"""
    assert thread_setting_after(script) == "1"


def test_the_users_own_setting_is_kept(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "4")
    use_one_thread()
    assert os.environ["OPENBLAS_NUM_THREADS"] == "4"
