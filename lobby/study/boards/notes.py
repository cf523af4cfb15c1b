"""Keeps and forgets a person's variations and comments, one position at a time."""

from typing import Any

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.dispatch import receiver

from games.analysis.paths import Path
from games.engine import Json, Refused, Text
from games.models import Match
from games.rate_limit import MINUTE, Quota
from lobby.accounts.signals import guest_merging
from lobby.callers import lock
from lobby.models import Player
from lobby.study.boards.models import Note

LONGEST_COMMENT = 2_000
MOST_IN_A_MATCH = 2_000
MOST_IN_ALL = 50_000
CHANGES = Quota("notes", most=300, seconds=MINUTE)


def notes_of(player_id: int | None, match: Match) -> list[Json]:
    """Oldest first."""
    rows = Note.objects.filter(player=player_id, match=match).order_by("pk")
    return [{"path": row.path, "comment": row.comment} for row in rows]


@transaction.atomic
def keep(player: Player, match: Match, path: Path, comment: str | None) -> None:
    """With `comment` None, any comment that the position has stays. Raises `Refused`."""
    _begin_change(player)
    if path.step > match.entries:
        raise Refused("bad_path", Text("No move stands at step %(step)s.", step=path.step))
    own = Note.objects.filter(player=player, match=match)
    _check_length(comment or "", own.filter(path=str(path)))
    if not path.moves and not comment:
        if comment is not None:
            own.filter(path=str(path)).delete()
    elif not own.filter(path=str(path)).exists():
        _check_room(player, own.count())
        Note.objects.create(player=player, match=match, path=str(path), comment=comment or "")
    elif comment is not None:
        own.filter(path=str(path)).update(comment=comment)


@transaction.atomic
def forget(player: Player, match: Match, path: Path) -> None:
    """Forget a variation's last move and all that follows it. The moves before it stay."""
    if not path.moves:
        raise Refused("bad_path", Text("Only a variation's moves can be deleted."))
    _begin_change(player)
    own = Note.objects.filter(player=player, match=match)
    found = own.filter(Q(path=str(path)) | Q(path__startswith=f"{path}/"))
    if found.delete()[0] and len(path.moves) > 1:
        before = Path(path.step, path.moves[:-1])
        Note.objects.get_or_create(player=player, match=match, path=str(before))


@receiver(guest_merging)
def join_comments(guest: Player, account: Player, **_: Any) -> None:
    """Where both commented on one position, the guest's comment goes under the account's."""
    same = Note.objects.filter(player=guest, match=OuterRef("match"), path=OuterRef("path"))
    own = Note.objects.filter(player=account).annotate(added=Subquery(same.values("comment")))
    for note in own.filter(added__gt=""):
        if note.added != note.comment:
            note.comment = "\n\n".join(filter(None, (note.comment, note.added)))
            note.save(update_fields=["comment"])


def _check_length(comment: str, replaced: QuerySet[Note]) -> None:
    """Comments that were joined at sign-in may be over the limit, and can still be edited."""
    if len(comment) > LONGEST_COMMENT and all(len(comment) > len(n.comment) for n in replaced):
        why = Text("A comment may have %(most)s characters.", most=LONGEST_COMMENT)
        raise Refused("bad_request", why)


def _begin_change(player: Player) -> None:
    too_many = Text("You may change your notes %(most)s times a minute.", most=CHANGES.most)
    CHANGES.spend(player.pk, lambda _: too_many)
    lock(player)


def _check_room(player: Player, in_this_match: int) -> None:
    if in_this_match >= MOST_IN_A_MATCH:
        why = Text(
            "You may keep %(most)s positions of one match. Delete a variation.",
            most=MOST_IN_A_MATCH,
        )
        raise Refused("too_large", why)
    if Note.objects.filter(player=player).count() >= MOST_IN_ALL:
        why = Text("You may keep %(most)s positions in all. Delete a variation.", most=MOST_IN_ALL)
        raise Refused("too_large", why)
