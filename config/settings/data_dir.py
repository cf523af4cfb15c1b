"""The folder that holds a site's database, secret key and collected static files."""

import secrets
from pathlib import Path

from filelock import FileLock


def secret_key(data_dir: Path) -> str:
    """The site's key. The first call makes it, and the folder, for their owner's eyes only."""
    path = data_dir / "secret_key"
    if not path.exists():
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(data_dir / "secret_key.lock"):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.replace(path)
    return path.read_text().strip()
