"""Today's schema. A change here needs a migration beside it; a test compares the two.

Times are in seconds. Those marked "site time" are read off a clock that stands still while no
server runs; the rest count from 1970.
"""

from ginrummy.store.schema import games, people, results, site
from ginrummy.store.schema.columns import metadata

# Importing a module adds its tables to the metadata.
__all__ = ["games", "metadata", "people", "results", "site"]
