"""Signing in, passwords and mail."""

AUTH_USER_MODEL = "lobby.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
