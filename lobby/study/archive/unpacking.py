"""The files in an upload, which is a zip or one record. A zip is never unpacked to disk."""

import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import IO, NamedTuple

from django.conf import settings

from games.engine import RecordError, Refused, Text
from games.engine.records import MAX_BYTES
from lobby.history.export import INDEX
from lobby.study.archive.models import NAME_LENGTH

ENTRIES_A_FILE = 3
"""A zip may list this many entries for each file allowed, since folders and hidden files count."""

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800
"""Among an entry's flags."""
_DOCUMENTS = (".docx", ".xlsx", ".odt", ".ods", ".pages")
"""These are zips too."""
_HELPER_FILE = re.compile(
    rf"(?:^|/)(?:\.[^./]|__MACOSX/|~\$|(?:thumbs\.db|desktop\.ini|icon\r|{re.escape(INDEX)})$)",
    re.IGNORECASE,
)
"""What macOS, Windows and this site's own exports put beside the records."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class PackedFile(NamedTuple):
    name: str
    changed_on: date | None
    read: Callable[[], bytes]
    """Raises `RecordError`."""


def files_in(upload: IO[bytes], name: str) -> list[PackedFile]:
    """Raises `Refused` for a zip that is damaged, has no files, or is over the limits."""
    upload.seek(0)
    if not upload.read(4).startswith(_ZIP_STARTS) or name.lower().endswith(_DOCUMENTS):
        return [PackedFile(name, None, partial(_read_whole, upload))]
    limits = settings.LIMITS
    too_many = Text(
        "A zip may hold at most %(most)s files. Split it.", most=f"{limits.import_files:,}"
    )
    if _count_entries(upload) > ENTRIES_A_FILE * limits.import_files:
        raise Refused("too_large", too_many)
    try:
        packed = zipfile.ZipFile(upload)
    except _DAMAGE:
        why = Text("This zip is damaged or cut short. Make it again, or download it again.")
        raise Refused("bad_zip", why) from None
    entries = [entry for entry in packed.infolist() if _is_wanted(_path(entry))]
    if len(entries) > limits.import_files:
        raise Refused("too_large", too_many)
    if (size := sum(entry.file_size for entry in entries)) > limits.import_bytes:
        why = Text(
            "This zip unpacks to %(size)s bytes, and the most is %(most)s. Split it.",
            size=f"{size:,}",
            most=f"{limits.import_bytes:,}",
        )
        raise Refused("too_large", why)
    if not entries:
        raise Refused("bad_zip", Text("This zip holds no records."))
    return [
        PackedFile(_path(entry)[-NAME_LENGTH:], _changed_on(entry), partial(_unpack, packed, entry))
        for entry in entries
    ]


def _count_entries(upload: IO[bytes]) -> int:
    """Roughly, without the seconds and memory that `zipfile` would spend on a huge list."""
    return sum(chunk.count(_ENTRY_SIGNATURE) for chunk in iter(partial(upload.read, 2**18), b""))


def _path(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = unicodedata.normalize("NFC", name.encode("cp437").decode())
    return name.replace("\\", "/")  # Some Windows programs write backslashes.


def _is_wanted(path: str) -> bool:
    return not path.endswith("/") and not _HELPER_FILE.search(path)


def _changed_on(entry: zipfile.ZipInfo) -> date | None:
    with suppress(ValueError):
        return date(*entry.date_time[:3])
    return None


def _read_whole(upload: IO[bytes]) -> bytes:
    upload.seek(0)
    return upload.read(MAX_BYTES + 1)


def _unpack(packed: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.file_size > MAX_BYTES:
        why = Text("A record is at most %(limit)s MiB.", limit=MAX_BYTES // 2**20)
        raise RecordError("too_large", why)
    if entry.flag_bits & _ENCRYPTED:
        raise RecordError("bad_zip", Text("This file has a password. Zip it without one."))
    # With the other methods, `zipfile` does not stop unpacking at the size that the entry states.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        why = Text("This file is packed by an unusual method. Zip it with Deflate, the usual one.")
        raise RecordError("bad_zip", why)
    try:
        with packed.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _DAMAGE:
        raise RecordError("bad_zip", Text("This file is damaged inside the zip.")) from None
