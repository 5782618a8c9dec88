"""How Hank learns: he plays himself, many hands at a time, and studies what happened."""
