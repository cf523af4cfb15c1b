"""The site's settings, as each process keeps them in memory.

Reading them costs no query. A server looks for a change each second, so it needs no message from
whoever made it, and none can be lost.
"""

import hashlib
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from django.conf import settings
from django.db import transaction

from games.cluster.topics import SITE_CHANGED, topics
from lobby.club.models import DEFAULT_NAME, ONLY_ROW, Access, HousePreset, Organisers, SiteSettings
from lobby.models import Player


def is_member(user: object) -> TypeGuard[Player]:
    """A member is any account that is not banned, a bot's included. A guest is none."""
    return isinstance(user, Player) and user.is_active and not user.is_guest


@dataclass(frozen=True)
class Site:
    revision: uuid.UUID | None = None
    name: str = DEFAULT_NAME
    logo: bytes = field(default=b"", repr=False)
    logo_digest: str = ""
    accent: str = ""
    welcome: str = ""
    notice: str = ""
    games: tuple[str, ...] = ()
    access: str = Access.OPEN
    organisers: str = Organisers.ACCOUNTS
    chosen_organisers: frozenset[int] = frozenset()
    chat: bool = True
    house_presets: tuple[HousePreset, ...] = ()

    @property
    def has_own_name(self) -> bool:
        return self.name != DEFAULT_NAME

    def may_play(self, user: object) -> bool:
        return self.access == Access.OPEN or is_member(user)

    def offers(self, game: str) -> bool:
        """Whether new matches and tournaments of this game may be made."""
        return game in settings.GAMES and (not self.games or game in self.games)

    def is_official(self, user: object) -> bool:
        """Staff and the chosen organisers. They may always organise, and keep the house presets."""
        return is_member(user) and (user.is_staff or user.pk in self.chosen_organisers)

    def may_organise(self, user: object) -> bool:
        return is_member(user) if self.organisers == Organisers.ACCOUNTS else self.is_official(user)


_site: Site | None = None
_reading = threading.Lock()
"""Keeps a slow read from replacing a newer one."""


def current_site() -> Site:
    """A server has read the settings before it serves. A command reads them on first use."""
    return _site or refresh()


def last_known_site() -> Site:
    """Never asks the database, so it is safe on the page that reports the database's failure."""
    return _site or Site()


def is_offered(game: str) -> bool:
    return current_site().offers(game)


def refresh() -> Site:
    """Read the settings again if they have changed, which takes one small query to find out."""
    global _site
    with _reading:
        revision = SiteSettings.objects.values_list("revision", flat=True).first()
        if _site is None or _site.revision != revision:
            _site = _read()
            topics.publish_here(SITE_CHANGED, {})
        return _site


def _read() -> Site:
    """The row comes first. A change during the later queries then shows as another revision."""
    row = SiteSettings.objects.first()
    if row is None:
        return Site()
    return Site(
        revision=row.revision,
        name=row.name,
        logo=bytes(row.logo),
        logo_digest=hashlib.sha256(row.logo).hexdigest()[:12] if row.logo else "",
        accent=row.accent,
        welcome=row.welcome,
        notice=row.notice,
        games=tuple(row.games),
        access=row.access,
        organisers=row.organisers,
        chosen_organisers=frozenset(row.chosen_organisers.values_list("pk", flat=True)),
        chat=row.chat,
        house_presets=tuple(HousePreset.objects.all()),
    )


@contextmanager
def changing_site() -> Iterator[SiteSettings]:
    """Every change to the settings or the house presets is made in here, one at a time.

    The row that it yields is saved at the end. This process obeys as soon as that is committed.
    """
    with transaction.atomic():
        row, _ = SiteSettings.objects.select_for_update().get_or_create(id=ONLY_ROW)
        yield row
        row.revision = uuid.uuid4()
        row.save()
        transaction.on_commit(refresh, robust=True)


def store_settings(**values: Any) -> None:
    """Store values that are known to be valid. `SiteForm` checks those that people give."""
    with changing_site() as row:
        if "chosen_organisers" in values:
            row.chosen_organisers.set(values.pop("chosen_organisers"))
        for name, value in values.items():
            setattr(row, name, value)


def change_site(**values: Any) -> Site:
    """`store_settings`, for a caller that reads the result before any outer transaction ends."""
    store_settings(**values)
    return refresh()
