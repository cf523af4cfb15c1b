"""The archive's pages. A guest has an archive too, which follows them into an account."""

import io
from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Refused
from games.engine.records import MAX_BYTES
from games.translation import localize
from lobby.history.forms import RecordForm
from lobby.models import Player
from lobby.study.archive import imports, kept
from lobby.study.archive.forms import ArchiveForm
from lobby.study.archive.search import page_of

PASTED = "pasted.txt"
RECENT_IMPORTS = 5
REMARKS_A_PAGE = 100


def _owner(request: HttpRequest) -> Player:
    return cast(Player, request.user)


@require_safe
@never_cache
@login_required
def archive(request: HttpRequest) -> HttpResponse:
    owner, form = _owner(request), ArchiveForm(request.GET)
    context = {"form": form, "imports": owner.imports.order_by("-created_at")[:RECENT_IMPORTS]}
    if not form.is_valid():
        return render(request, "archive/archive.html", context, status=400)
    page = page_of(form.games(owner), form.cleaned_data["page"])
    return render(request, "archive/archive.html", {**context, "page": page})


@require_safe
@never_cache
@login_required
def open_game(request: HttpRequest, game_id: str) -> HttpResponse:
    game = get_object_or_404(kept.games_of(_owner(request)), id=game_id)
    try:
        return redirect(kept.match_of(game))
    except Refused as why:
        messages.error(request, localize(why.message))
        return redirect("archive")


@never_cache
@login_required
def delete_games(request: HttpRequest) -> HttpResponse:
    """Asks first. The query string gives the filters, and may name one game as `only`."""
    form, back = ArchiveForm(request.GET), request.GET.copy()
    only = back.pop("only", None)
    if not form.is_valid():
        return redirect(reverse("archive", query=back))
    games = form.games(_owner(request))
    games = games.filter(id__in=only) if only else games
    if request.method != "POST":
        context = {"page": page_of(games, 1), "back": reverse("archive", query=back)}
        return render(request, "archive/delete.html", context)
    count = kept.delete(games)
    told = ngettext("%(count)s game was deleted.", "%(count)s games were deleted.", count)
    messages.info(request, told % {"count": count})
    return redirect(reverse("archive", query=back if only else None))


@login_required
def start_import(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        file, text = form.cleaned_data["file"], form.cleaned_data["text"]
        upload, name = (file.file, file.name) if file else (io.BytesIO(text.encode()), PASTED)
        try:
            return redirect(imports.start(request, _owner(request), upload, name))
        except Refused as why:
            form.add_error(None, localize(why.message))
    context = {"form": form, "most_bytes": MAX_BYTES, "limits": settings.LIMITS}
    return render(request, "archive/start.html", context, status=400 if form.errors else 200)


@never_cache
@login_required
def show_import(request: HttpRequest, import_id: str) -> HttpResponse:
    """A post stops it."""
    job = get_object_or_404(_owner(request).imports, id=import_id)
    if request.method == "POST":
        imports.finish(job)
        return redirect(job)
    page = Paginator(job.remarks.all(), REMARKS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "archive/import.html", {"job": job, "page": page})
