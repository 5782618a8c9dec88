"""What any feature opens a table with: the kinds of table, and storing a new one."""
