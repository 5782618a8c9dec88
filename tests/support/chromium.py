import shutil
from typing import Any

# The shell is Chromium without a window's own interface, which costs more than our pages do.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_LIGHTWEIGHT_ARGS = ["--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"]


def launch_options(*args: str) -> dict[str, Any]:
    """For Playwright. They pick the system's Chromium, if there is one."""
    return {
        "executable_path": next(filter(None, map(shutil.which, _BROWSERS)), None),
        # Unlike 127.0.0.1, this name is not a secure context: it stands for a home network.
        "args": ["--host-resolver-rules=MAP home.test 127.0.0.1", *_LIGHTWEIGHT_ARGS, *args],
    }
