"""The admin's exports, each of which leaves a line in the admins' log."""

from collections.abc import Iterable

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import translation

from games.engine import Text
from games.models import Match
from lobby.history.export import zip_download
from lobby.moderation import admin_log
from lobby.spreadsheet import csv_download


def download(
    request: HttpRequest,
    model: type[Model],
    header: Iterable[str],
    rows: Iterable[Iterable[object]],
) -> HttpResponse:
    response = csv_download(f"{_english_name(model)}.csv", header, rows)
    _log(request, model, Text("Exported as CSV"))
    return response


def download_records(request: HttpRequest, matches: QuerySet[Match]) -> StreamingHttpResponse:
    _log(request, Match, Text("Exported as a zip of records"))
    return zip_download(request, matches, "matches.zip")


def _english_name(model: type[Model]) -> str:
    with translation.override(None):
        return str(model._meta.verbose_name_plural)


def _log(request: HttpRequest, model: type[Model], done: str) -> None:
    LogEntry.objects.create(
        user_id=request.user.pk or 0,
        content_type=ContentType.objects.get_for_model(model),
        object_repr=_english_name(model),
        action_flag=CHANGE,
        change_message=admin_log.stored(done),
    )
