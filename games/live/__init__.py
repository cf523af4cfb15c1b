"""Live matches: hosts, storage and sockets. Nothing here knows a particular game."""
