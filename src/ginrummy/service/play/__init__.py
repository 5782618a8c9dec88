"""What a seated player does: moves and chat."""
