"""Starting Hank in a worker. Importing him only there keeps NumPy out of the server."""

from importlib import import_module

from ginrummy.bots.threads import use_one_thread


def prepare(is_extra: bool) -> None:
    """A pool's first worker answers at once, in plain Python. An extra one can wait to be fast."""
    prepare_to_compile(is_extra)
    from ginrummy.bots.hank import compiler

    compiler.load_when_cached()
    if is_extra and not compiler.needs_compiling():
        compiler.compile_now()


def prepare_to_compile(_is_extra: bool) -> None:
    use_one_thread()
    import_module("ginrummy.bots.hank")


def fill_cache() -> bool:
    """Returns whether a new worker can now load him from it."""
    from ginrummy.bots.hank import compiler, kernel_cache

    if compiler.needs_compiling():
        compiler.compile_now()
    stored = kernel_cache.find()
    return stored is not None and stored.is_filled()


def share_compiled() -> float:
    from ginrummy.bots.hank import compiler

    return compiler.share_compiled()
