"""Accounts: signing up, in and out, recovery, and deleting a player."""
