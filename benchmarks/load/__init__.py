"""Crowds of players on real sockets: ours beside a bare relay and boardgame.io."""
