"""Stores the site's scripts and styles in a form that is quicker to load."""

import re
from functools import lru_cache
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.files.base import ContentFile
from servestatic.storage import CompressedStaticFilesStorage

OWN_FOLDERS = ("js/", "css/")
"""Other files, such as the admin's or a package's, keep the comments that hold their licences."""
LEADING_COMMENT = re.compile(rb"^[ \t]*(/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
TYPE_OR_INDENT = re.compile(rb"/\*\* @type \{[^\n*]*\} \*/ |^ +", re.MULTILINE)
STYLE_IMPORT = re.compile(rb'^@import "(.+)";$', re.MULTILINE)


def with_imports(source: bytes, folder: Path) -> bytes:
    """Put each imported style sheet in the place of its `@import`, to save a round trip.

    Such a sheet must have no imports or relative addresses of its own.
    """
    return STYLE_IMPORT.sub(lambda found: (folder / found[1].decode()).read_bytes(), source)


def without_comments(source: bytes) -> bytes:
    """Drop each comment that begins a line, JSDoc's inline types, and indents.

    Comments are a third of a page. Line numbers stay, for the browser's error messages.
    Python's minifiers are not used, since they damage nested template literals.
    """
    code = LEADING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return TYPE_OR_INDENT.sub(b"", code)


class StaticStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = lru_cache(maxsize=1000)(super().url)  # Each page asks for dozens.

    def save(self, name: str, content: IO[bytes], *args: Any, **options: Any) -> Any:
        file = settings.ASSETS_DIR / "static" / name
        if name.startswith(OWN_FOLDERS) and file.exists():
            content = ContentFile(without_comments(with_imports(content.read(), file.parent)))
        return super().save(name, content, *args, **options)
