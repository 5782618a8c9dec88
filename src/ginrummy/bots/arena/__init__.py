"""Matches between bots: Hank, the baseline, and outside programs."""
