"""Static files, and what a page may load."""

import hashlib
from pathlib import Path

import django
from csp.constants import NONE, SELF

from config.settings.core import ASSETS_DIR, DATA_DIR
from config.settings.games import game_folders


def static_digest(*sources: Path) -> str:
    """Changes with any file under `sources`, and with Django, which brings the admin's files.

    Hashing the folder, not each file's name, keeps relative ES module imports working unbuilt.
    """
    hashed = hashlib.sha256(django.__version__.encode())
    for source in sources:
        for path in sorted(filter(Path.is_file, source.rglob("*"))):
            hashed.update(path.relative_to(source).as_posix().encode())
            hashed.update(hashlib.sha256(path.read_bytes()).digest())
    return hashed.hexdigest()[:12]


STATICFILES_DIRS = [ASSETS_DIR / "static", *game_folders("static")]
"""The site's own comes first, so a game's package cannot replace a file of the site."""
STATIC_VERSION = static_digest(*STATICFILES_DIRS)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "games.web.static_storage.StaticStorage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [SELF],
    }
}
