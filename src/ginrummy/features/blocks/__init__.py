"""Blocking a player, who is not told. Either one's block keeps the two apart."""
