"""Following the player: their open games and unseen endings, sent to each of their pages."""
