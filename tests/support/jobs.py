"""Jobs for a pool of workers. A worker that imports only this starts in a few milliseconds."""

import os
import signal
import time


def prepare(_is_extra):
    pass


def stop_once(marker, *_):
    """Stop this worker, unless an earlier one has done so."""
    if not marker.exists():
        marker.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGSTOP)
    return os.getpid()


def fail_while(marker, _is_extra):
    if marker.exists():
        raise OSError("no room")


def wait_for(marker):
    marker.with_name(f"{os.getpid()}.waits").touch()
    while not marker.exists():
        time.sleep(0.01)
    return os.getpid()


def waiting_for(marker):
    """For the test: the workers that have come to `wait_for`."""
    return {int(path.stem) for path in marker.parent.glob("*.waits")}


def sleep(seconds, *_):
    time.sleep(seconds)
    return os.getpid()


def inverses(numbers):
    """Each with the size of its batch. None kills the worker."""
    if None in numbers:
        os._exit(1)
    return [(1 / number, len(numbers)) for number in numbers]
