"""Who may see what, who may do what and when, and which results count. Free of Django."""
