"""Takes pupils out of a class, with or without their accounts."""

from collections.abc import Iterable

from games.engine import Refused
from lobby.accounts import identity
from lobby.classes.models import Pupil


def remove_pupils(pupils: Iterable[Pupil], delete_accounts: bool) -> list[Pupil]:
    """Returns those who stay, because a match that they are in keeps their account from deletion.

    An account that its teacher may not reset is never deleted. Each pupil has a transaction of
    their own, so that a large class does not hold up anyone's move.
    """
    playing = []
    for pupil in pupils:
        try:
            if delete_accounts and pupil.may_be_reset:
                identity.delete(pupil.player)
        except Refused as why:
            if why.code == "playing":
                playing.append(pupil)
                continue
        Pupil.objects.filter(pk=pupil.pk).delete()
    return playing
