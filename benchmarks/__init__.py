"""Each benchmark is run as `python -m benchmarks.NAME`, which runs this file first."""

from ginrummy.bots.threads import use_one_thread

use_one_thread()
