"""Hints, reviews and checks of a record, all built on Hank's evaluation."""
