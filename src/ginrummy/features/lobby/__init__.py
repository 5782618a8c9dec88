"""Finding a seat with no link: in the list of public tables, by name, or by being paired."""
