"""CSV files that are safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest, HttpResponse

# A spreadsheet set to split at semicolons or tabs would begin a cell after one of those too.
_FORMULA = re.compile(r"""(?:^|(?<=[;,\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def as_text(cell: object) -> object:
    """An apostrophe goes wherever a formula could begin."""
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell


def download(
    request: HttpRequest,
    model: type[Model],
    header: Iterable[str],
    rows: Iterable[Iterable[object]],
) -> HttpResponse:
    """The rows as a file, with a line in the admins' log."""
    name = str(model._meta.verbose_name_plural)
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")  # Excel needs the BOM.
    response["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    writer = csv.writer(response)
    writer.writerow(header)
    writer.writerows(map(as_text, row) for row in rows)
    LogEntry.objects.create(
        user_id=request.user.pk or 0,
        content_type=ContentType.objects.get_for_model(model),
        object_repr=name,
        action_flag=CHANGE,
        change_message="Exported as CSV",
    )
    return response
