"""Stores the site's scripts and styles without their comments, which are a third of a page."""

import re
from functools import lru_cache
from typing import IO, Any

from django.conf import settings
from django.core.files.base import ContentFile
from servestatic.storage import CompressedStaticFilesStorage

OWN_FOLDERS = ("js/", "css/")
"""Other files, such as the admin's or a package's, keep the comments that hold their licences."""
LEADING_COMMENT = re.compile(rb"^[ \t]*(/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
TYPE_OR_INDENT = re.compile(rb"/\*\* @type \{[^\n*]*\} \*/ |^ +", re.MULTILINE)


def without_comments(source: bytes) -> bytes:
    """Drop each comment that begins a line, JSDoc's inline types, and indents.

    Line numbers stay, for the browser's error messages.
    Python's minifiers are not used, since they damage nested template literals.
    """
    code = LEADING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return TYPE_OR_INDENT.sub(b"", code)


class StaticStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = lru_cache(maxsize=1000)(super().url)  # Each page asks for dozens.

    def save(self, name: str, content: IO[bytes], *args: Any, **options: Any) -> Any:
        if name.startswith(OWN_FOLDERS) and (settings.ASSETS_DIR / "static" / name).exists():
            content = ContentFile(without_comments(content.read()))
        return super().save(name, content, *args, **options)
