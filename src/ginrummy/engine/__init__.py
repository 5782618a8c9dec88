"""The rules of gin rummy, as immutable values and pure functions."""
