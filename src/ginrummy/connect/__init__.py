"""A client of the site's API, which puts an arena player there as a bot account."""
