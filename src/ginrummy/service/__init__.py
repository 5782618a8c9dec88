"""What happens on the site, with no HTTP in it. Each feature has a folder."""
