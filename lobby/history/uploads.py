"""An uploaded record becomes a finished, link-only match. One with no `creator` is not kept."""

import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from datetime import timedelta

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.addresses import client_address_hash
from games.engine import RecordError, Refused, Text
from games.engine.records import MAX_BYTES
from games.models import Checkpoint, Match, Move, Seat
from games.models.match import UPLOADED
from games.rate_limit import HOUR, Quota
from lobby.history import length, worker
from lobby.history.conversion import ConvertedRecord, convert_record
from lobby.models import Player

KEEP_FOR = timedelta(days=30)
UPLOADS = Quota("uploads", most=120, seconds=HOUR)
"""For one address. Each whole megabyte of a file counts as one more."""
ROWS_A_COMMIT = 2000

_readers = threading.BoundedSemaphore(2)


def import_record(request: HttpRequest, given: "UploadedFile[bytes] | bytes") -> ConvertedRecord:
    """Check a record and store it. Raises `Refused`, whose message names any move at fault."""
    data = given if isinstance(given, bytes) else given.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refused(
            "too_large", Text("A record is at most %(limit)s MiB.", limit=MAX_BYTES // 2**20)
        )
    too_many = Text(
        "One address is allowed %(most)s uploads an hour. Try later.", most=UPLOADS.most
    )
    UPLOADS.spend(client_address_hash(request), lambda _: too_many, cost=1 + len(data) // 2**20)
    return store_record(data)


def store_record(data: bytes, own_name: str = "", *, quick: bool = False) -> ConvertedRecord:
    """`own_name` may stay on a seat. A record known to be `quick` is read in this process."""
    try:
        length.check_unread(data)
        converted = convert_record(data) if quick else _convert_in_subprocess(data)
    except RecordError as why:
        raise Refused(why.code, why.message_with_move) from None
    _replace_borrowed_names(converted, own_name)
    store(converted)
    return converted


def _replace_borrowed_names(converted: ConvertedRecord, own_name: str) -> None:
    """Anyone can write any name in a file. One that a guest could not have becomes its side's."""
    match = converted.match
    for seat, side in zip(
        converted.seats, match.rules.seat_names(match.game_options()), strict=True
    ):
        try:
            if seat.name.casefold() != own_name.casefold():
                Player.objects.check_guest_name(seat.name)
        except Refused:
            seat.name = side


def _convert_in_subprocess(data: bytes) -> ConvertedRecord:
    """In a process of its own, since a long match would hold up live play, or a bot's worker."""
    if not _readers.acquire(timeout=10):
        raise Refused("unavailable", Text("Other records are being read. Try again shortly."))
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.prepare) as pool:
            return pool.submit(convert_record, data).result()
    except BrokenProcessPool:
        raise Refused(
            "unavailable", Text("Reading this record was cut short. Try again.")
        ) from None
    finally:
        _readers.release()


def store(converted: ConvertedRecord) -> None:
    """In short commits, so that live moves never wait long. Nobody has the link until the end."""
    with transaction.atomic():
        converted.match.save(force_insert=True)
        Seat.objects.bulk_create(converted.seats)
    for start in range(0, len(converted.log), ROWS_A_COMMIT):
        Move.objects.bulk_create(converted.log[start : start + ROWS_A_COMMIT])
    Checkpoint.objects.bulk_create(converted.checkpoints)


def forget_old_uploads() -> None:
    """One stays for as long as anyone has variations or comments on it."""
    old = Match.stored.filter(preset=UPLOADED, created_at__lt=timezone.now() - KEEP_FOR)
    for match in old.filter(creator=None, notes=None):
        match.delete()
