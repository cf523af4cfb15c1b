"""The site's settings for the test process, cut off from any real site's data."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("SIEGEHALL_") and not name.startswith("SIEGEHALL_TEST_"):
        del os.environ[name]
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
os.environ["SIEGEHALL_DATA_DIR"] = tempfile.mkdtemp(prefix="siegehall-tests-")
atexit.register(shutil.rmtree, os.environ["SIEGEHALL_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# pytest-django knows only Django's own SQLite backend to need no file for each worker.
DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
