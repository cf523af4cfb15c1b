"""One server process among others: leases, heartbeats, routing and notices between them."""
