"""Django's SQLite backend, with a queue for the write lock. The settings name it as `ENGINE`."""
