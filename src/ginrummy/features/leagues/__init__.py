"""Leagues: a season of tournaments with one table. It is the only feature built on another."""
