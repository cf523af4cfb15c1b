"""A club's own site: its settings, who may come in, invitations and house presets."""
