"""`ginrummy offline`: fetch what browsers need to play by themselves."""


def offline() -> None:
    """Fetch what browsers need to play Hank with no signal. It needs Node.js, with npm."""
    from ginrummy.features.offline.runtime import fetching

    fetching.fetch(print)
    print(f"What browsers need to play Hank by themselves is in {fetching.folder()}")
