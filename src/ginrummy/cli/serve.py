"""`ginrummy serve`: host the site."""

import re
import sys
import threading
from dataclasses import replace
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ginrummy.cli.database import BackupFolder, Database, NoBackups, backups_of, opened
from ginrummy.cli.output import PRESET_NAMES
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.rules import preset

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from ginrummy.web.address import Address


def _flag(name: str, meaning: str, **more: Any) -> Any:
    variable = "GINRUMMY_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=meaning, **more)


def serve(
    context: typer.Context,
    host: Annotated[str, _flag("host", "0.0.0.0 lets in your network.")] = "127.0.0.1",
    port: Annotated[int, _flag("port", "0 takes any free one.", min=0, max=65535)] = 8000,
    database: Database = None,
    backups: BackupFolder = None,
    no_backups: NoBackups = False,
    rules: Annotated[
        str, _flag("rules", f"The site's rules, in place of the owner's: {PRESET_NAMES}.")
    ] = "standard",
    public_url: Annotated[str, _flag("public-url", "The address for invitations.")] = "",
    trusted_proxy: Annotated[
        list[str] | None, _flag("trusted-proxy", "Addresses whose X-Forwarded-* headers count.")
    ] = None,
    entry_code: Annotated[str, _flag("entry-code", "New players must give this.")] = "",
    push_service: Annotated[
        list[str] | None, _flag("push-service", "Push services to allow, beside the browsers' own.")
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve /metrics.")] = False,
    no_browser: Annotated[bool, _flag("no-browser", "Don't open a browser.")] = False,
    no_rate_limits: Annotated[bool, _flag("no-rate-limits", "For tests and benchmarks.")] = False,
    reload: Annotated[
        bool, _flag("reload", "Serve edited scripts, styles and translations.")
    ] = False,
) -> None:
    """Start the site, and open a game in the browser."""
    from ginrummy.features import installed, with_hooks
    from ginrummy.service.site import Policy
    from ginrummy.store.backups.automatic import prepare_safely
    from ginrummy.web import server
    from ginrummy.web.address import Address, parse_public_url
    from ginrummy.web.app import create_app
    from ginrummy.web.listener import listen
    from ginrummy.web.proxies import Proxies

    policy = Policy(
        preset(rules).preset if _was_given(context, "rules") else None,
        not no_rate_limits,
        entry_code.strip() or None,
        _origins(push_service),
    )
    proxies = _networks(trusted_proxy)
    try:
        public = parse_public_url(public_url) if public_url else None
    except ValueError as error:
        raise GinError(f"--public-url {quoted(public_url)} won't do: {error}.") from None
    listener = listen(host.strip(" []"), port)

    with listener, opened(database, own=True, backups=backups) as engine:
        automatic = backups_of(engine.url, backups)
        prepare_safely(engine, automatic, not no_backups, partial(print, file=sys.stderr))
        policy = replace(policy, backups=None if no_backups else automatic.folder)
        bound_host, bound_port, *_ = listener.getsockname()
        address = Address(bound_host, bound_port, public)
        app = create_app(with_hooks(engine), policy, installed(), address, metrics, reload)
        server.run(
            Proxies(app, proxies),
            listener,
            partial(_announce, address, with_hooks(engine), policy.backups, no_browser),
        )


def _was_given(context: typer.Context, flag: str) -> bool:
    source = context.get_parameter_source(flag)
    return source is not None and source.name != "DEFAULT"


def _words(typed: list[str] | None) -> list[str]:
    """A flag that takes a list may be given once, or once for each."""
    return re.findall(r"[^\s,;]+", " ".join(typed or []))


def _origins(typed: list[str] | None) -> tuple[str, ...]:
    from ginrummy.features.push.endpoints import parse_service

    try:
        return tuple(map(parse_service, _words(typed)))
    except ValueError as error:
        raise GinError(f"--push-service: {error}.") from None


def _networks(typed: list[str] | None) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in _words(typed)]
    except ValueError as error:
        raise GinError(f"--trusted-proxy: {error}.") from None


def _announce(address: "Address", engine: "Engine", backups: Path | None, no_browser: bool) -> None:
    import webbrowser

    from ginrummy.features import installed
    from ginrummy.store.connect import described

    print(f"Gin Rummy is at {address.local_url}")
    url, reach = address.for_friends()
    if reach != "computer":
        print(f"Friends {'on this network ' if reach == 'network' else ''}can open {url}")
    print(f"Games are kept in {described(engine.url)}")
    print(f"Daily backups go to {backups}" if backups else "No backups are taken.")
    for feature in installed().values():
        feature.tell_host(engine, address)
    print("Press Ctrl+C to stop the site. No game is lost.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address.local_url], daemon=True).start()
