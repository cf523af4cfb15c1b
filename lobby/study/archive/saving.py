"""Stores a few checked files together with the import's progress, so that none counts twice."""

from pathlib import PurePosixPath

from django.conf import settings
from django.db import transaction

from games.engine import Refused, Text
from games.engine.setups import Pieces
from lobby.callers import lock
from lobby.study.archive import imports, kept
from lobby.study.archive.checking import CheckedFile
from lobby.study.archive.models import Import, KeptGame, Remark, Side
from lobby.study.setups import saving as setups
from lobby.study.setups.models import NAME_LENGTH

REPLACED = Text("Your earlier copy of this file was misread, and has been replaced.")


@transaction.atomic
def save_batch(import_id: str, first: int, files: list[CheckedFile]) -> Import | None:
    """`first` is how many files come before these.

    None, with nothing stored, if the import has ended or another server has got further.
    """
    under_way = Import.objects.filter(id=import_id, read=first).exclude(due_at=None)
    if (job := under_way.select_for_update().first()) is None:
        return None
    archive = KeptGame.objects.filter(owner=lock(job.owner))
    games = [file.game for file in files if file.game]
    digests = [game.game_digest for game in games]
    replaced = _drop_misread_copies(job, games)
    known = set(archive.filter(game_digest__in=digests).values_list("game_digest", flat=True))
    room = settings.LIMITS.archive_games - archive.count()
    new_games: list[KeptGame] = []
    sides: list[Side] = []
    remarks: list[Remark] = []
    for file in files:
        game, messages = file.game, file.remarks
        if game and game.game_digest in known:
            job.duplicates += 1
            continue
        if game and len(new_games) >= room:
            game, messages = None, [imports.archive_full()]
        if game:
            game.owner_id, game.job = job.owner_id, job
            known.add(game.game_digest)
            new_games.append(game)
            sides += file.sides
            if file.setup and not job.owner.is_guest:
                messages = [_save_setup(game, file.setup)]
            if game.file_digest in replaced:
                messages = [REPLACED, *messages]
        remarks += [Remark.of(each, job=job, file=file.name, failed=not game) for each in messages]
    KeptGame.objects.bulk_create(new_games)
    Side.objects.bulk_create(sides)
    Remark.objects.bulk_create(remarks)
    job.read += len(files)
    job.imported += len(new_games)
    job.seconds += sum(file.seconds for file in files)
    job.save(update_fields=["read", "imported", "duplicates", "seconds"])
    return job


def _save_setup(game: KeptGame, pieces: Pieces) -> str:
    """Returns what became of it."""
    try:
        name = PurePosixPath(game.file).stem[:NAME_LENGTH]
        saved = setups.add(game.owner, game.game, name, pieces)
    except Refused as why:
        return Text("This setup could not be added to your setups. %(why)s", why=why.message)
    return Text("This is a setup, not a game. It is in your setups as “%(name)s”.", name=saved.name)


def _drop_misread_copies(job: Import, games: list[KeptGame]) -> set[str]:
    """A file that now reads differently was misread by an earlier release. Returns the digests."""
    read_as = {game.file_digest: game.game_digest for game in games}
    copies = KeptGame.objects.filter(owner=job.owner_id, file_digest__in=read_as)
    found = copies.values_list("file_digest", "game_digest")
    misread = {file for file, game in found if game != read_as[file]}
    kept.delete(copies.filter(file_digest__in=misread))
    return misread
