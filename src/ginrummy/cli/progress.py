"""A progress bar for long work. It goes to standard error, and only to a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(total: int, unit: str) -> Iterator[Callable[[int, str], None]]:
    """Gives a function to call with the number done and a remark."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    counted = TextColumn(f"{{task.completed:,}} of {total:,} {unit}")
    columns = BarColumn(), counted, TimeRemainingColumn(), TextColumn("{task.description}")
    with Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, remark: bar.update(task, completed=done, description=remark)
