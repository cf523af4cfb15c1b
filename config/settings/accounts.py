"""Signing in, passwords and mail."""

from datetime import timedelta

from config.settings.core import env

AUTH_USER_MODEL = "lobby.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
CSRF_FAILURE_VIEW = "lobby.accounts.views.stale_form"
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "lobby"
PASSWORD_RESET_TIMEOUT = 86_400
# A guest has no password to come back with: the session is all that holds their matches.
SESSION_COOKIE_AGE = 365 * 86_400
SESSION_ENGINE = "lobby.sessions"

# By name and address together, so that a stranger cannot lock someone else out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "lobby.accounts.lockout.folded_name"
AXES_CLIENT_IP_CALLABLE = "lobby.accounts.lockout.hashed_address"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

MAIL_URL = env.str("SIEGEHALL_EMAIL_URL", "")
DEFAULT_FROM_EMAIL = env.str("SIEGEHALL_EMAIL_FROM", "siegehall@localhost")
EMAIL_TIMEOUT = 10
if MAIL_URL:
    vars().update(env.email_url_config(MAIL_URL))
