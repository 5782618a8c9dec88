import subprocess
import sys


def ginrummy(*arguments, typed=b"", **more):
    """Run the command as a user would. Whatever happens, there must be no traceback."""
    command = [sys.executable, "-m", "ginrummy", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120, **more)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done
