"""Stores the site's scripts and styles without their comments, which are a third of a page."""

import re
from typing import IO, Any

from django.core.files.base import ContentFile
from servestatic.storage import CompressedStaticFilesStorage

OWN_FOLDERS = ("js/", "css/")
"""Other files, such as the admin's, keep their comments, which hold their licences."""
LEADING_COMMENT = re.compile(rb"^[ \t]*(/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)


def without_comments(source: bytes) -> bytes:
    """Drop each comment that begins a line. Line numbers stay, for the browser's error messages.

    Python's minifiers are not used, since they damage nested template literals.
    """
    return LEADING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


class StaticStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def save(self, name: str, content: IO[bytes], *args: Any, **options: Any) -> Any:
        if name.startswith(OWN_FOLDERS):
            content = ContentFile(without_comments(content.read()))
        return super().save(name, content, *args, **options)
