"""Members: finding, renaming and banning them, and giving one their place back."""
