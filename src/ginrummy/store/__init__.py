"""SQL and nothing else. Each function takes a connection that is inside a transaction."""
