"""Hank's two networks with their inputs, for a batch of positions. Play and training share them.

position → belief_features → belief_net → options → value_features → value_net → outcomes → utility
"""
