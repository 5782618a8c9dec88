"""The computer players, and what is built on them. They see a seat's view, never the game."""

import os

# Hank's matrices are small: more threads would only spin, on cores that the tables need.
for _setting in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_setting, "1")
