"""Watching a game, and replaying a shared one."""
