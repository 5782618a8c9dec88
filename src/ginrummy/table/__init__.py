"""A table as its log makes it: set-up, entries, clocks and each seat's payload. Pure."""
