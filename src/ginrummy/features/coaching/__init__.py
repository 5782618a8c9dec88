"""Hints, the tutor, reviews, grades, the analysis board and puzzles."""
