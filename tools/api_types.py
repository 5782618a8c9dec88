"""Write the browser's types, net/types.d.ts, from the server's OpenAPI description."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

from ginrummy.features import installed
from ginrummy.web.api.openapi import description

ROOT = Path(__file__).parents[1]
TYPES = ROOT / "frontend/net/types.d.ts"
_OPTIONS = ["--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=false"]


def generated() -> str:
    npx = [shutil.which("npx") or "npx", "--no", "--"]
    types = subprocess.check_output(
        [*npx, "openapi-typescript", *_OPTIONS],
        input=json.dumps(description(installed())),
        cwd=ROOT,
        encoding="utf-8",
    )
    # So that any script can name a type, as Api.Table, with no import.
    return types + "export as namespace Api;\n"


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.api_types", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    is_check, wanted = parser.parse_args().check, generated()
    if TYPES.exists() and TYPES.read_text("utf-8") == wanted:
        return 0
    if is_check:
        print(f"{TYPES.name} is out of date: run `python run.py generate`.", file=sys.stderr)
        return 1
    TYPES.write_text(wanted, "utf-8", newline="\n")
    print(f"Wrote {TYPES.name}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
