"""The history of matches, a player's own export, and the page that takes a record."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Refused, Text
from games.engine.records import MAX_BYTES
from games.rate_limit import HOUR, Quota
from games.translation import localize
from lobby.history import export, uploads
from lobby.history.forms import RecordForm, SearchForm
from lobby.models import Player

EXPORTS = Quota("exports", most=10, seconds=HOUR)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    if not form.is_valid():
        return render(request, "history/history.html", {"form": form}, status=400)
    search = form.search(request.user)
    context = {"form": form, "search": search, **search.run(request.user.pk)._asdict()}
    return render(request, "history/history.html", context)


@require_safe
@login_required
def export_own(request: HttpRequest) -> StreamingHttpResponse:
    player = cast(Player, request.user)
    too_many = Text(
        "You can download your matches %(most)s times an hour. Try later.", most=EXPORTS.most
    )
    EXPORTS.spend(player.pk, lambda _: too_many)
    return export.zip_download(request, export.played_matches([player]), "my-matches.zip")


def upload(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        given = form.cleaned_data
        try:
            read = uploads.import_record(request, given["file"] or given["text"].encode())
        except Refused as why:
            form.add_error(None, localize(why.message))
        else:
            if read.notes:
                return render(request, "history/notes.html", {"read": read})
            return redirect(read.match)
    context = {"form": form, "most_bytes": MAX_BYTES, "days": uploads.KEEP_FOR.days}
    return render(request, "history/upload.html", context, status=400 if form.errors else 200)
