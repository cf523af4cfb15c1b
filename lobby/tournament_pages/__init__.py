"""What people see of tournaments: their pages, sockets and chat."""
