"""Owners, who run the site from a page of its own."""
