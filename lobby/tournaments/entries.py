"""Joining a tournament, pausing, and every way of leaving one."""

from typing import Any

from django.db.models import Max, Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.engine import Text
from games.models.installed import is_installed
from games.rate_limit import MINUTE, Quota
from games.shown_names import FORMER_PLAYER
from lobby.club.models import Access
from lobby.club.signals import member_removed
from lobby.club.site import current_site
from lobby.models import Player
from lobby.ratings.lookup import ratings_of
from lobby.tournaments.changes import changing
from lobby.tournaments.models import IN_THE_FIELD, Entrant, State, Status, Tournament
from lobby.tournaments.pairings import forfeit_open_pairing
from lobby.tournaments.permissions import Permissions

JOINS = Quota("tournament-joins", most=30, seconds=MINUTE)


def join(tournament_id: str, person: Player) -> None:
    """Enter, or come back. Whoever is in already stays so."""
    JOINS.spend(
        person.pk,
        lambda wait: Text("You have joined too often. Try again in %(wait)s s.", wait=wait),
    )
    with changing(tournament_id) as tournament:
        permissions = Permissions(tournament, person)
        entrant = permissions.entrant
        if entrant and entrant.state == State.ACTIVE and tournament.status != Status.FINISHED:
            return
        permissions.check_join()
        entrant = entrant or Entrant(
            tournament=tournament,
            player=person,
            seed=(tournament.entrants.aggregate(last=Max("seed"))["last"] or 0) + 1,
            rating=None if person.is_guest else rating_of(person.pk, tournament),
        )
        entrant.state, entrant.active_since = State.ACTIVE, timezone.now()
        entrant.save()


def rating_of(player_id: int, tournament: Tournament) -> int:
    return ratings_of([player_id], tournament.game, tournament.options)[player_id].points


def pause(tournament_id: str, person: Player) -> None:
    """Sit out the pairings from now on. A match in play goes on."""
    with changing(tournament_id) as tournament:
        _set_state(Permissions(tournament, person).check_pause(), State.PAUSED)


def withdraw(tournament_id: str, person: Player) -> None:
    """Leave. A match in play goes on, so this is no way out of one."""
    with changing(tournament_id) as tournament:
        _withdraw(tournament, Permissions(tournament, person).check_withdraw())


def _withdraw(tournament: Tournament, entrant: Entrant) -> None:
    if tournament.status == Status.OPEN:
        entrant.delete()
    else:
        _set_state(entrant, State.WITHDRAWN)


def _set_state(entrant: Entrant, state: State) -> None:
    entrant.state = state
    entrant.save(update_fields=["state"])


@receiver(member_removed)
def withdraw_everywhere(player_id: int, **_: Any) -> None:
    """Take someone who has left the site out of every unfinished tournament.

    They forfeit a match in play, and keep the results that they have.
    """
    _withdraw_from_removed_games(player_id)
    theirs = _unfinished_entries().filter(player=player_id)
    for tournament_id in list(theirs.values_list("tournament", flat=True)):
        with changing(tournament_id) as tournament:
            for entrant in theirs.filter(tournament=tournament):
                forfeit_open_pairing(entrant)
                _withdraw(tournament, entrant)


def _withdraw_from_removed_games(player_id: int) -> None:
    """Such a tournament stands still, so this needs no `changing`."""
    theirs = Entrant.objects.filter(~is_installed("tournament__game"), player=player_id)
    theirs.filter(tournament__status=Status.OPEN).delete()
    running = theirs.filter(tournament__status=Status.RUNNING, state__in=IN_THE_FIELD)
    running.update(state=State.WITHDRAWN)


def withdraw_banned_players() -> None:
    """Finds those who were made inactive in some way that sends no `member_removed`."""
    banned = _unfinished_entries().filter(player__is_active=False)
    for player_id in set(banned.values_list("player", flat=True)):
        withdraw_everywhere(player_id)


def withdraw_guests_of_closed_site() -> None:
    """They entered while the site was open, and may take no new seat. A match in play goes on."""
    if current_site().access == Access.OPEN:
        return
    guests = _unfinished_entries().filter(player__is_guest=True)
    for tournament_id in set(guests.values_list("tournament", flat=True)):
        with changing(tournament_id) as tournament:
            for entrant in guests.filter(tournament=tournament):
                _withdraw(tournament, entrant)


def _unfinished_entries() -> QuerySet[Entrant]:
    unfinished = Q(tournament__status__in=(Status.OPEN, Status.RUNNING))
    return Entrant.objects.filter(
        unfinished, is_installed("tournament__game"), state__in=IN_THE_FIELD
    )


@receiver(pre_delete, sender=Player)
def _keep_results_of_deleted_player(instance: Player, **_: Any) -> None:
    """The standings then call them what their matches do."""
    withdraw_everywhere(instance.pk)
    if (entries := instance.entries.all()).exists():
        name = instance.seats.values_list("name", flat=True).first()
        entries.update(name=name or FORMER_PLAYER)
