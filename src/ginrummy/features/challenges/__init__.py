"""Challenging a player, and the people whom a player has met."""
