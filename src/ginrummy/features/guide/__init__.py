"""The guide, and the page on fair play."""
