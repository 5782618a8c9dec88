"""The examples in docs/python.md, as somebody who has installed the package would run them."""

import doctest
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "python.md"


def test_from_a_wheel_in_an_empty_environment_the_examples_run_and_pass_mypy(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["PATH"] = str(tmp_path)  # so there is no Node

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    uv = sys.executable, "-m", "uv"
    python = tmp_path / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(*uv, "build", "--wheel", "--out-dir", tmp_path, ROOT)
    run(*uv, "venv", "--python", sys.executable, "venv")
    [wheel] = tmp_path.glob("*.whl")
    pins = "--constraint", ROOT / "constraints.txt"
    run(*uv, "pip", "install", "--python", python, *pins, f"{wheel}[pettingzoo]")

    check = "from ginrummy.features.offline.runtime import is_fetched; assert not is_fetched()"
    run(python, "-c", check)  # it reads each file that a fetch will need

    examples = doctest.DocTestParser().get_examples(PAGE.read_text("utf-8"))
    assert len(examples) > 30
    run(python, "-X", "utf8", "-m", "doctest", PAGE)
    (tmp_path / "examples.py").write_text("".join(each.source for each in examples), "utf-8")
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "examples.py")
