"""Web Push: telling a player who is away what awaits them."""
