"""Challenges, the people whom a player has met, and blocks."""
