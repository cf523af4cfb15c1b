"""Starting an import, finding it, and ending it."""

from datetime import timedelta
from typing import IO

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from games.addresses import client_address_hash
from games.engine import Refused, Text
from games.rate_limit import HOUR, Quota
from lobby.models import Player
from lobby.study.archive.models import NAME_LENGTH, Import, UploadPart
from lobby.study.archive.unpacking import files_in

IMPORTS = Quota("imports", most=300, seconds=HOUR)
"""For one address. Each whole megabyte of an upload counts as one more."""
MOST_UNFINISHED = 50
PART_BYTES = 2**18
KEEP_REPORT_FOR = timedelta(days=30)


def start(request: HttpRequest, owner: Player, upload: IO[bytes], name: str) -> Import:
    """Store an upload for any server to work through. Raises `Refused` if it is over a limit."""
    too_many = Text(
        "One address is allowed %(most)s imports an hour. Try later.", most=IMPORTS.most
    )
    size = upload.seek(0, 2)
    IMPORTS.spend(client_address_hash(request), lambda _: too_many, cost=1 + size // 2**20)
    if owner.imports.exclude(due_at=None).count() >= MOST_UNFINISHED:
        why = Text("You have %(most)s imports waiting. Let one finish first.", most=MOST_UNFINISHED)
        raise Refused("rate_limited", why)
    if owner.kept_games.count() >= settings.LIMITS.archive_games:
        raise Refused("archive_full", archive_full())
    name = name[-NAME_LENGTH:]
    job = Import.objects.create(owner=owner, name=name, total=len(files_in(upload, name)))
    upload.seek(0)
    while part := upload.read(PART_BYTES):  # A commit for each, so that no move waits long.
        job.parts.create(data=part)
    job.due_at = timezone.now()
    job.save(update_fields=["due_at"])
    return job


def archive_full() -> Text:
    return Text(
        "An archive holds at most %(most)s games. Delete some to make room.",
        most=f"{settings.LIMITS.archive_games:,}",
    )


def find(owner: Player, import_id: str) -> Import:
    if job := owner.imports.filter(id=import_id).first():
        return job
    raise Refused("not_found", Text("You have no such import."))


def finish(job: Import) -> None:
    """Also before its last file. What it has imported stays."""
    Import.objects.filter(id=job.id).update(status=Import.Status.DONE, due_at=None)
    for part_id in list(job.parts.values_list("id", flat=True)):
        UploadPart.objects.filter(id=part_id).delete()


def forget_old_imports() -> None:
    """Their games stay."""
    for job in Import.objects.filter(created_at__lt=timezone.now() - KEEP_REPORT_FOR, due_at=None):
        job.delete()
