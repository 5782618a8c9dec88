"""Ports that stay a test's own while nothing listens on them."""

import socket

_RESERVED: list[socket.socket] = []


def reservation() -> socket.socket:
    """While it is open, the system gives its port to nobody who asks for any free one.

    It never listens, so a server can still take the port by its number, and connections are refused
    until one does. Outside Linux, that needs its address to differ from the server's.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("", 0))
    return holder


def reserved_port() -> int:
    """Until this process ends."""
    _RESERVED.append(reservation())
    return int(_RESERVED[-1].getsockname()[1])
