"""Backups: their format, the folder of automatic ones, and saving and restoring one by hand."""
