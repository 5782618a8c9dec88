"""Reports: what one player tells the owners of another."""
