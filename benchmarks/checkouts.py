"""Other checkouts of the project, for a benchmark to measure in the same run."""

from pathlib import Path


def sources_of(against: list[str]) -> dict[str, Path]:
    """The src/ folder of each `--against NAME=PATH`, by its name."""
    named = (each.partition("=") for each in against)
    return {name: Path(path, "src").resolve() for name, _, path in named}
