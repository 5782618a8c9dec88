"""Who plays whom in each format, and who is ahead. All pure: they read only a `Tournament`."""
