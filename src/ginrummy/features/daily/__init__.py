"""The daily deal: one short game against Expert, with the same cards for everyone on the site."""
