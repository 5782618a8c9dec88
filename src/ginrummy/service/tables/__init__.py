"""Opening a table, and sitting down at one."""
