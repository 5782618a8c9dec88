"""The site's health in plain words, and its backups."""
