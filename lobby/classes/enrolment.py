"""Makes a class's accounts, and gives pupils new passwords."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from axes.utils import reset as forget_failed_sign_ins
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from games.engine import Refused, Text
from games.models.search import fold
from lobby.accounts.identity import reconnect
from lobby.accounts.name_conflicts import clear_name_for
from lobby.classes.class_list import Name
from lobby.classes.hashing import PasswordHasher
from lobby.classes.models import Pupil, SchoolClass
from lobby.classes.slips import Slip, SlipKey
from lobby.classes.usernames import choose_usernames
from lobby.models import Player

MOST_IN_A_CLASS = 200


class PlannedPupil(NamedTuple):
    real_name: str
    username: str
    """Empty if the class has this pupil already."""


def find_class(teacher: Player | None, name: str) -> SchoolClass:
    """The teacher's class of this name in any letter case, or else a new one, not yet saved."""
    same = (
        each
        for each in SchoolClass.objects.filter(teacher=teacher)
        if fold(each.name) == fold(name)
    )
    return next(same, SchoolClass(teacher=teacher, name=name))


def pupils_of(school_class: SchoolClass) -> QuerySet[Pupil]:
    return Pupil.objects.filter(school_class=school_class.pk or 0).select_related("player")


def plan(school_class: SchoolClass, names: list[Name]) -> list[PlannedPupil]:
    """What `enrol` would do now. Raises `Refused`."""
    enrolled = Counter(pupil.real_name.casefold() for pupil in pupils_of(school_class))
    room, is_new = MOST_IN_A_CLASS - enrolled.total(), []
    for name in names:
        enrolled[str(name).casefold()] -= 1
        is_new.append(enrolled[str(name).casefold()] < 0)
    if sum(is_new) > room:
        raise Refused(
            "too_large", Text("A class has at most %(most)s pupils.", most=MOST_IN_A_CLASS)
        )
    usernames = iter(choose_usernames(compress(names, is_new)))
    return [
        PlannedPupil(str(name), next(usernames) if new else "")
        for name, new in zip(names, is_new, strict=True)
    ]


def enrol(
    teacher: Player | None, class_name: str, names: list[Name], hasher: PasswordHasher
) -> SchoolClass:
    """Make an account for each name that the class lacks.

    Makes none if it raises `Refused` or `OutOfTime`.
    """
    planned = plan(find_class(teacher, class_name), names)
    hashes = hasher.hashes([each.username for each in planned if each.username])
    name_taken = Refused("bad_name", Text("Someone has just taken one of these names. Try again."))
    try:
        with transaction.atomic():
            if teacher:  # The same form may be arriving twice.
                Player.objects.select_for_update().get(pk=teacher.pk)
            school_class = find_class(teacher, class_name)
            school_class.save()
            for real_name, username in plan(school_class, names):
                if username in hashes:
                    _create(school_class, real_name, username, hashes[username], hasher.key)
                elif username:
                    raise name_taken
    except IntegrityError:
        raise name_taken from None
    return school_class


def _create(
    school_class: SchoolClass, real_name: str, username: str, password_hash: str, key: SlipKey
) -> None:
    player = Player.objects.create(username=username, password=password_hash)
    school_class.pupils.create(
        player=player, real_name=real_name, slip_digest=key.slip_digest(password_hash)
    )
    clear_name_for(player)


def reset_passwords(pupils: Iterable[Pupil], hasher: PasswordHasher) -> list[Slip]:
    """Sign each out everywhere, and lift any lockout. Those who may not be reset are left out.

    Changes nothing if it raises `OutOfTime`.
    """
    allowed = [pupil for pupil in pupils if pupil.may_be_reset]
    due = {pupil.player.username: pupil for pupil in allowed if not hasher.key.made(pupil)}
    for username, password_hash in hasher.hashes(due).items():
        _set_password(due[username], password_hash, hasher.key)
    return hasher.key.slips(allowed)


@transaction.atomic
def _set_password(pupil: Pupil, password_hash: str, key: SlipKey) -> None:
    player = pupil.player
    player.password, pupil.slip_digest = password_hash, key.slip_digest(password_hash)
    player.save(update_fields=["password"])
    pupil.save(update_fields=["slip_digest"])
    player.tokens.all().delete()
    forget_failed_sign_ins(username=player.username.lower())
    reconnect(player.pk)
