"""How Hank thinks, for many positions at once. Play and training share all of it.

position → clues → reader → options → prospects → judge → outcomes, priced by the stakes.
"""
