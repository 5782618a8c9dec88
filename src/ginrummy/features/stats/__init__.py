"""Results, ratings and history."""
