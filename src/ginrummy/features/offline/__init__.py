"""Playing Hank on the player's own device: with no signal, or with no site at all."""
