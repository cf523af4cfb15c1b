"""Works through the imports that are due. Each server does so, one import at a time."""

import logging
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from functools import partial
from typing import IO

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games.engine import Refused, Text
from lobby.study.archive import imports
from lobby.study.archive.checker import Checker
from lobby.study.archive.checking import CheckedFile
from lobby.study.archive.models import Import, Remark
from lobby.study.archive.saving import save_batch
from lobby.study.archive.unpacking import PackedFile, files_in

CLAIM = timedelta(seconds=10)
"""How long other servers leave an import to the one that took it up, which may be killed."""
TURN_SECONDS = 3
"""After this long, an import gives way to any that has had less time."""
BATCH_FILES, BATCH_BYTES, BATCH_SECONDS = 20, 2**18, 1
"""A commit follows whichever is reached first, and so is short."""
THREAD = "imports"

logger = logging.getLogger(__name__)


def start_due_imports() -> None:
    """On a thread of its own, which a stopping server does not wait for."""
    if all(thread.name != THREAD for thread in threading.enumerate()) and _due().exists():
        threading.Thread(target=_run, name=THREAD, daemon=True).start()


def _run() -> None:
    try:
        with closing(connection), closing(Checker()) as checker:
            work_through_due(checker)
    except Exception:
        if threading.main_thread().is_alive():  # Otherwise the server is stopping.
            logger.exception("An import was interrupted, and will be taken up again")


def work_through_due(checker: Checker) -> None:
    while job := _due().order_by("seconds", "created_at").first():
        if (
            _due()
            .filter(id=job.id)
            .update(due_at=timezone.now() + CLAIM, status=Import.Status.RUNNING)
        ):
            with tempfile.TemporaryFile() as upload:
                _fetch_upload(job, upload)
                try:
                    _take_turn(job, files_in(upload, job.name), checker)
                except Refused as why:
                    _give_up(job, why.message)


def _due() -> QuerySet[Import]:
    return Import.objects.filter(due_at__lte=timezone.now())


def _make_due(job: Import, after: timedelta) -> None:
    Import.objects.filter(id=job.id).exclude(due_at=None).update(due_at=timezone.now() + after)


def _fetch_upload(job: Import, upload: IO[bytes]) -> None:
    for part_id in list(job.parts.values_list("id", flat=True)):
        upload.writelines(job.parts.filter(id=part_id).values_list("data", flat=True))


def _take_turn(job: Import, files: list[PackedFile], checker: Checker) -> None:
    """Until the import ends, or should give way. Raises `Refused` if it is out of time."""
    turn_ends, renew_claim = time.monotonic() + TURN_SECONDS, partial(_make_due, job, CLAIM)
    checked = (checker.check(file, renew_claim) for file in files[job.read :])
    for batch in _batches(checked):
        if (saved := save_batch(job.id, job.read, batch)) is None:
            return
        job = saved
        if job.read == job.total:
            break
        if job.seconds > settings.LIMITS.import_seconds:
            why = Text(
                "An import may take %(most)s seconds to play through, so the files from "
                "%(file)s on were not read. Import them in another zip.",
                most=settings.LIMITS.import_seconds,
                file=files[job.read].name,
            )
            raise Refused("too_large", why)
        if time.monotonic() > turn_ends and _due().filter(seconds__lt=job.seconds).exists():
            _make_due(job, timedelta())
            return
        renew_claim()
    imports.finish(job)


def _batches(files: Iterator[CheckedFile]) -> Iterator[list[CheckedFile]]:
    while True:
        batch, size, ends = [], 0, time.monotonic() + BATCH_SECONDS
        for file in files:
            batch.append(file)
            size += len(file.game.compressed) if file.game else 0
            if len(batch) == BATCH_FILES or size > BATCH_BYTES or time.monotonic() > ends:
                break
        if not batch:
            return
        yield batch


def _give_up(job: Import, why: str) -> None:
    if Import.objects.filter(id=job.id).exclude(due_at=None).exists():
        Remark.of(why, job=job, file=job.name, failed=True).save()
        imports.finish(job)
