"""What a browser needs to run our Python: Pyodide, NumPy and our own code.

`fetch` downloads the first two and prepares them, once. `files` adds our code as it is installed
now. frontend/features/offline/python.worker.js loads the result.
"""

from ginrummy.features.offline.runtime.fetching import fetch, files, is_fetched

__all__ = ["fetch", "files", "is_fetched"]
