"""Alembic runs this; `store.migrate` has already opened the transaction."""

from alembic import context

context.configure(**context.config.attributes, transactional_ddl=True)
context.run_migrations()
