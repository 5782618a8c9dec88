"""Play or test ginrummy from a clone, with nothing set up beforehand but Python.

python run.py                 play; any arguments go to the `ginrummy` command
python run.py test            run every check and test
python run.py test ARGUMENTS  run pytest alone, with these arguments
python run.py check           run the linters and type checkers alone
python run.py generate        format the code, and update the browser's types, bundle and catalogs
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BASE_PYTHON = Path(sys._base_executable).resolve()  # type: ignore[attr-defined]
TEST_RUNTIME = ROOT / "build" / "runtime"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def run(*command: object) -> None:
    program, *arguments = map(str, command)
    if status := subprocess.call([shutil.which(program) or program, *arguments], cwd=ROOT):
        print(f"This failed: {' '.join([program, *arguments])}", file=sys.stderr)
        sys.exit(status)


def together(*jobs: Callable[[], None]) -> None:
    with ThreadPoolExecutor() as pool:
        for running in [pool.submit(job) for job in jobs]:
            running.result()


def run_once(name: str, folder: Path, sources: list[str], *commands: list[object]) -> None:
    """Run a step of the set-up that fills this folder, unless it has been run on these sources."""
    stamp = folder / f"{name}.stamp"
    digest = sha256(b"".join((ROOT / source).read_bytes() for source in sources)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing the {name}...", flush=True)
        for command in commands:
            run(*command)
        stamp.write_text(digest)


def pythons_for(system: str, machine: str, glibc: tuple[int, ...]) -> list[str]:
    """Those for which every dependency has a wheel. tests/library/test_platforms.py holds this."""
    if (system, machine) == ("darwin", "x86_64"):
        newest = 13  # Numba's
    elif glibc and glibc < (2, 39):
        newest = 14  # orjson's
    else:
        newest = 15
    return [f"3.{minor}" for minor in range(11, newest + 1)]


def check_this_python() -> None:
    library, release = platform.libc_ver()
    glibc = tuple(map(int, release.split(".")[:2])) if library == "glibc" else ()
    pythons = pythons_for(sys.platform, platform.machine(), glibc)
    this = ".".join(platform.python_version_tuple()[:2])
    if this not in pythons:
        sys.exit(
            f"This is Python {this}. On this computer, ginrummy needs {pythons[0]} to "
            f"{pythons[-1]}. Install one of those, and run this again with it."
        )


def is_stale(venv: Path, python: Path) -> bool:
    """Whether it was made in another folder or by another Python. Its files name both."""
    config = venv / "pyvenv.cfg"
    lines = config.read_text("utf-8").splitlines() if config.exists() else []
    made = dict(line.partition(" = ")[::2] for line in lines)
    return "command" in made and not (
        made["command"].endswith(f" {venv}") and Path(made["executable"]) == python
    )


def install(name: str, *wanted: str) -> None:
    if is_stale(VENV, BASE_PYTHON):
        shutil.rmtree(VENV)
    pins = ["--constraint", "constraints.txt", "--quiet"]
    run_once(
        name,
        VENV,
        ["pyproject.toml", "constraints.txt"],
        [BASE_PYTHON, "-m", "venv", VENV],
        [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *pins, "uv"],
        [PYTHON, "-m", "uv", "pip", "install", *pins, "--editable", *wanted],
    )


def missing_programs() -> list[str]:
    """By the names of their Debian packages."""
    found = {
        "chromium-headless-shell": any(map(shutil.which, BROWSERS)),
        "postgresql": shutil.which("initdb")
        or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        "npm": shutil.which("npm"),
    }
    return [package for package, is_there in found.items() if not is_there]


def install_programs() -> None:
    """All that is not Python."""
    missing = missing_programs()
    if missing and sys.platform == "linux" and shutil.which("apt-get"):
        print(f"Installing {', '.join(missing)} with apt-get...", flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if os.geteuid() == 0 else ["sudo", *apt]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", "fonts-dejavu-core", *missing)
    elif "npm" in missing:
        sys.exit("The checks of the browser's code need Node.js 20.19 or later. Please install it.")
    npm: list[object] = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
    npm.append("--loglevel=error")  # or it warns that some tools would rather have Node 22
    run_once("browser's tools", ROOT / "node_modules", ["package.json"], npm)


def install_tools(*meanwhile: Callable[[], None]) -> None:
    """`meanwhile` needs only Python's packages, which are ready long before the other tools."""

    def packages() -> None:
        install("test tools", ".[pettingzoo,postgres]", "--group", "dev")
        together(*meanwhile)

    together(packages, install_programs)
    if "chromium-headless-shell" in missing_programs():
        run(PYTHON, "-m", "playwright", "install", "chromium")


def generate(*flags: str) -> None:
    for tool in ("tools.api_types", "tools.messages"):
        run(PYTHON, "-m", tool, *flags)


def bundle(*flags: str) -> None:
    run("node", "tools/bundle.js", *flags)


def format_and_generate() -> None:
    """In this order, since formatting a script would leave the bundle out of date."""
    install_tools()
    run(PYTHON, "-m", "ruff", "format", "--quiet")
    run("npm", "run", "--silent", "format")
    generate()
    bundle()


def check_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-logo")


def check_scripts() -> None:
    generate("--check")
    run(PYTHON, "-m", "tools.translations")
    run("npm", "run", "--silent", "lint")
    run("npm", "run", "--silent", "types")
    run("npm", "test", "--silent")


def check() -> None:
    install_tools(check_python)
    together(partial(bundle, "--check"), check_scripts)


def install_for_tests(*meanwhile: Callable[[], None]) -> None:
    """With the browser's Python, which must wait for npm if that is yet to be installed."""
    os.environ["GINRUMMY_RUNTIME"] = str(TEST_RUNTIME)
    fetch = partial(run, PYTHON, "-m", "ginrummy", "offline")
    if shutil.which("npm"):
        install_tools(fetch, *meanwhile)
    else:
        install_tools(*meanwhile)
        fetch()


def test(arguments: list[str]) -> None:
    # The tests start hundreds of processes, and each would compile our modules again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Hank compiles once, on a spare core, instead of in every server that the tests start.
    compiling = partial(run, PYTHON, "-c", "from ginrummy.bots import hank; hank.compile_now()")
    pytest = partial(run, PYTHON, "-m", "pytest")
    if arguments:
        install_for_tests(compiling)
        pytest(*arguments)
        return
    # Python's checks begin while the other tools are installed, and the tests don't wait for them.
    with ThreadPoolExecutor() as pool:
        begun: list[Future[None]] = []
        install_for_tests(compiling, lambda: begun.append(pool.submit(check_python)))
        bundle("--check")  # before the tests, which would bring it up to date
        in_parallel = partial(pytest, "--numprocesses=3", "--dist=worksteal")
        together(in_parallel, check_scripts, begun[0].result)


def is_serving(arguments: list[str]) -> bool:
    first = arguments[0] if arguments else "serve"
    return (first == "serve" or first.startswith("-")) and not {"-h", "--help"} & {*arguments}


def fetch_in_background() -> None:
    """What browsers need to play with no signal. The site offers that once it has arrived."""
    nowhere = subprocess.DEVNULL
    command = [str(PYTHON), "-m", "ginrummy", "offline"]
    fetching = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, fetching.pid, 19)


def as_typed() -> str:
    """How this script was started, for the messages that give the host a command to type."""
    name = Path(sys.executable).name.removesuffix(".exe")
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([name if shutil.which(name) else sys.executable, sys.argv[0]])


def play(arguments: list[str]) -> None:
    os.environ["GINRUMMY_LAUNCHER"] = as_typed()
    install("game", ".", "--compile-bytecode")
    if is_serving(arguments) and shutil.which("npm"):
        fetch_in_background()
    command = [str(PYTHON), "-m", "ginrummy", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the server's to handle
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    check_this_python()
    tasks: dict[str, Callable[[], None]] = {
        "test": lambda: test(sys.argv[2:]),
        "check": check,
        "generate": format_and_generate,
    }
    if task := tasks.get("".join(sys.argv[1:2])):
        task()
    else:
        play(sys.argv[1:])
