"""HTTP: the API, the match page, request limits, health, and the servers of `serve`."""
