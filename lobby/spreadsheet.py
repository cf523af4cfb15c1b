"""CSV files that are safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from django.http import HttpResponse
from django.utils.http import content_disposition_header

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

# A spreadsheet set to split at semicolons or tabs would begin a cell after one of those too.
_FORMULA = re.compile(r"""(?:^|(?<=[;,\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def as_text(cell: object) -> object:
    """An apostrophe goes wherever a formula could begin."""
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell


class SheetWriter:
    """Writes the header at once. `file` takes text, and must store it as UTF-8."""

    def __init__(self, file: "SupportsWrite[str]", header: Iterable[str]) -> None:
        file.write("\ufeff")  # Excel needs the BOM.
        self._writer = csv.writer(file)
        self.add(header)

    def add(self, row: Iterable[object]) -> None:
        self._writer.writerow(map(as_text, row))


def csv_download(
    filename: str, header: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    sheet = SheetWriter(response, header)
    for row in rows:
        sheet.add(row)
    return response
