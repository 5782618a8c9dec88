"""`ginrummy offline`: fetch what browsers need to play by themselves."""


def offline() -> None:
    """Fetch what browsers need to play Hank with no signal. It needs Node.js, with npm."""
    from ginrummy.features.offline.runtime import fetching

    fetching.fetch(print)
    print(f"Players can keep the game on their devices. Its files are in {fetching.folder()}")
