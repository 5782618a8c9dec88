"""Opening tables, and finding a seat at one."""
