"""Gathers the static files into a folder for each version, so that browsers cache them forever."""

import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI

KEPT_VERSIONS = 3
"""Pages opened before an upgrade, and processes not yet restarted, still need earlier files."""


def with_static_files(application: Any) -> ServeStaticASGI:
    """Answer requests for static files, of this version and the last few, before `application`."""
    collect()
    return ServeStaticASGI(
        application,
        root=settings.DATA_DIR / "static",
        prefix="/static/",
        immutable_file_test=lambda _path, _url: True,
    )


def collect() -> None:
    """Gather and compress this version's files, unless that is done, and drop old versions."""
    root = Path(settings.STATIC_ROOT)
    done = root.with_suffix(".done")
    root.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not done.exists():
            call_command("collectstatic", interactive=False, clear=root.exists(), verbosity=0)
        done.touch()
        newest_first = sorted(root.parent.glob("*.done"), key=lambda path: -path.stat().st_mtime)
        for old in newest_first[KEPT_VERSIONS:]:
            old.unlink()
            shutil.rmtree(old.with_suffix(""), ignore_errors=True)
