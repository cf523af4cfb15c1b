"""The database and Redis."""

from typing import Any

from config.settings.core import DATA_DIR, env

DATABASE_URL = env.str("DATABASE_URL", "")
DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "siegehall.sqlite3"}
}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["CONN_MAX_AGE"] = None  # Each thread keeps its own.
    DATABASES["default"]["ENGINE"] = "games.storage.sqlite"
    DATABASES["default"]["OPTIONS"] = {
        # Only the `Committer` copies the write-ahead log into the database. Before SQLite 3.51.3,
        # commits can be lost if two connections do that just as a third writes.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0"
        ),
        # A deferred transaction that later writes fails at once instead of waiting its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    }
else:
    from config.settings.postgresql import PooledConnection  # psycopg is an extra.

    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"]["OPTIONS"] = {
        "pool": {
            "connection_class": PooledConnection,
            "min_size": 2,
            "max_size": env.int("SIEGEHALL_DATABASE_CONNECTIONS", 16),
            "timeout": 5,
            "reconnect_timeout": 1,  # Each query then tries afresh, with no growing delay.
        },
        "connect_timeout": 3,
        "keepalives_idle": 5,
        "tcp_user_timeout": 15_000,  # For a machine that vanishes without closing its sockets.
        **DATABASES["default"].get("OPTIONS", {}),
    }

REDIS_URL = env.str("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, Any] = {}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "template_fragments",
    },
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "games.cache.CountingCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "siegehall",
        "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "health_check_interval": 5}]},
    }
