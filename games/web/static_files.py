"""Gathers the static files into a folder for each version, so that browsers cache them forever."""

import shutil
from io import BytesIO
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI

KEPT_VERSIONS = 3
"""Pages opened before an upgrade, and processes not yet restarted, still need earlier files."""
WSGI_NAMES = {
    b"accept-encoding": "HTTP_ACCEPT_ENCODING",
    b"if-modified-since": "HTTP_IF_MODIFIED_SINCE",
    b"if-none-match": "HTTP_IF_NONE_MATCH",
    b"range": "HTTP_RANGE",
}
"""The headers that ServeStatic reads, and its names for them."""


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    """Reads a file on the event loop. Files are small, and ServeStatic starts a thread for each."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (file := self.files.get(scope["path"])) is None:
            await self.application(scope, receive, send)
            return
        asked = {
            WSGI_NAMES[name]: value.decode("latin-1")
            for name, value in scope["headers"]
            if name in WSGI_NAMES
        }
        response = file.get_response(scope["method"], asked)
        with response.file or BytesIO() as content:
            body = content.read()
        headers = [(name.encode(), value.encode()) for name, value in response.headers if value]
        status = int(response.status)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def with_static_files(application: Any) -> StaticFiles:
    """Answer requests for static files, of this version and the last few, before `application`."""
    collect()
    return StaticFiles(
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
