"""Watching a table on a real server."""

from websockets.sync.client import connect

from tests.support.client import Client


def visitor(server):
    """Someone with no session."""
    return Client(server, token="")


def watch(client, table_id, **options):
    url = f"ws://127.0.0.1:{client.server.port}/api/tables/{table_id}/watch/socket"
    headers = client.headers
    return connect(
        url, additional_headers=headers, proxy=None, legacy=True, max_queue=None, **options
    )
