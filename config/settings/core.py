"""The site's folders, apps and middleware."""

from pathlib import Path

import environ
import platformdirs

from config.settings.data_dir import secret_key
from config.settings.games import game_folders

env = environ.Env()

_CONFIG_DIR = Path(__file__).resolve().parents[1]
ASSETS_DIR = _CONFIG_DIR / "assets" if (_CONFIG_DIR / "assets").is_dir() else _CONFIG_DIR.parent
"""Holds static/, templates/ and locale/: config/assets/ in a wheel, or the top of a checkout."""
DATA_DIR = (
    Path(env.str("SIEGEHALL_DATA_DIR", "") or platformdirs.user_data_dir("siegehall"))
    .expanduser()
    .resolve()
)
SECRET_KEY = env.str("SIEGEHALL_SECRET_KEY", "") or secret_key(DATA_DIR)
DEBUG = env.bool("SIEGEHALL_DEBUG", False)

INSTALLED_APPS = [
    "games",
    "lobby",
    "lobby.club",
    "lobby.accounts",
    "lobby.ratings",
    "lobby.pairing",
    "lobby.chat",
    "lobby.history",
    "lobby.learn",
    "lobby.study.boards",
    "lobby.classes",
    "lobby.reminders",
    "lobby.tournaments",
    "lobby.tournament_pages",
    "lobby.rooms",
    "lobby.calls",
    "lobby.study.setups",
    "lobby.study.archive",
    "lobby.maps",
    "lobby.moderation",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "games.web.content_policy.content_policy_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "lobby.accounts.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "games.web.body_checks.BodyChecksMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "lobby.middleware.GuestMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lobby.club.middleware.access_middleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates", *game_folders("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "games.web.template_filters",
                "games.web.date_filters",
                "lobby.club.templatetags.club",
            ],
            "libraries": {"js_catalog": "games.js_catalog"},
        },
    },
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "psycopg.pool": {"level": "ERROR"},
        "channels_redis": {"level": "CRITICAL"},  # The heartbeat reports an outage, and only once.
        "django.request": {"level": "ERROR"},
        **{
            package: {"level": env.str("SIEGEHALL_LOG_LEVEL", "INFO").upper()}
            for package in ("config", "games", "lobby")
        },
    },
}
