"""Tournaments, which the API calls events."""
