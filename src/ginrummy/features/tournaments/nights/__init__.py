"""What is particular to real cards: typed entrants, and results that people send."""
