"""`ginrummy export`: write the game against Hank as static files, for any web host."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.engine.rules import preset


def export(
    folder: Annotated[Path, typer.Argument(help="It is made if need be.", readable=False)],
    rules: Annotated[
        str, typer.Option("--rules", envvar="GINRUMMY_RULES", help="The default preset.")
    ] = "standard",
) -> None:
    """Write a site that plays Hank with no server, as static files for any web host."""
    from ginrummy.features import installed
    from ginrummy.features.offline import runtime
    from ginrummy.features.offline.pages.build import build
    from ginrummy.features.offline.pages.export import write
    from ginrummy.service.site_settings import SiteSettings
    from ginrummy.store.connect import expanded
    from ginrummy.web.assets import Assets

    folder, settings = expanded(folder), SiteSettings(rules=preset(rules))
    runtime.fetch(print)
    assets = Assets()
    copy = build(assets, installed(), settings, runtime.files(), has_site=False)
    write(copy, assets.service_worker(["offline"]), folder)

    megabytes = sum(len(file.body) for file in copy.files) / 1e6
    print(f"The game is in {folder} ({megabytes:.1f} MB). Put it on any web host, under any path.")
    print("With HTTPS, it also plays with no signal after one visit.")
    print("To try it here, run this, and open http://localhost:8001/")
    print(f"  python -m http.server 8001 --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
