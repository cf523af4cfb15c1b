"""The folder that holds a site's database, secret key and collected static files."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock


def secret_key(data_dir: Path) -> str:
    """The site's key. The first call makes it, and the folder, for their owner's eyes only."""
    path = data_dir / "secret_key"
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {data_dir}: {error}. Check that it has room and that "
            "this user may write to it, or choose another with SIEGEHALL_DATA_DIR."
        ) from None


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.replace(path)
