"""What the first and the last round of the largest round robin cost."""
