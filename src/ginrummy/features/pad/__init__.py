"""A score pad, for two people with real cards. The site only does its sums."""
