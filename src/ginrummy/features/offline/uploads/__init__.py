"""Taking in a game that was played on a device: checking its record, and keeping it."""
