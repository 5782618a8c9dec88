"""The computer players, and what is built on them. They see a seat's view, never the game."""
