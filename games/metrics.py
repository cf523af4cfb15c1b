"""What this process counts for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

SECONDS = (0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.035, 0.05, 0.1, 0.25, 1, 5)

SOCKETS = Gauge("siegehall_sockets", "Open sockets.")
HOSTED = Gauge("siegehall_hosted_matches", "Matches that this process holds in memory.")
ENTRIES = Counter("siegehall_entries", "Moves, orders and rulings stored.")
FAILED_WRITES = Counter("siegehall_failed_writes", "Writes that failed, or came from a stale host.")
FAULTS = Counter("siegehall_faults", "Exceptions from a game's or a bot's code.")
DROPPED = Counter("siegehall_dropped_sockets", "Sockets that the server closed.", ["code"])
ASGI_MESSAGES = Counter(
    "siegehall_asgi_messages", "Socket messages that did not take the direct pipe.", ["direction"]
)
OUTAGE_SECONDS = Gauge("siegehall_outage_seconds", "Time lost to stalls, the database or Redis.")
COMMIT_SECONDS = Histogram("siegehall_commit_seconds", "One commit of moves.", buckets=SECONDS)
TICK_LATENESS = Histogram(
    "siegehall_tick_lateness_seconds", "From a tick's due time to its start.", buckets=SECONDS
)
