"""Ratings, a player's history, the leaderboard and the site's numbers."""
