"""The static copy: the table page and the guide, as files that need no player and no server.

A site serves it under /device/, and `ginrummy export` writes it to a folder.
"""
