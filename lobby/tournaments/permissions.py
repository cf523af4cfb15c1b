"""Who may do what in a tournament, and when. The routes and the page's buttons both ask here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from games.engine import PluralText, Refused, Text
from lobby.club.site import current_site
from lobby.models import Player
from lobby.tournaments.models import IN_THE_FIELD, Entrant, State, Status, Tournament
from lobby.tournaments.real_time_load import check_room_for
from lobby.tournaments.rules.formats import KNOCKOUT
from lobby.tournaments.rules.knockout import eliminated
from lobby.tournaments.snapshot import Snapshot

FEWEST_PLAYERS = 2
OVER = Text("This tournament is over, or has paired its last matches.")
NO_RATED_BOTS = Text("A bot cannot play in a rated tournament.")


def check_may_organise(person: Player) -> None:
    if person.is_guest:
        raise Refused("forbidden", Text("You need an account to organise a tournament."))
    if not current_site().may_organise(person):
        raise Refused("forbidden", Text("On this site, only some members may organise."))


def correctable(tournament: Tournament, round: int, is_last_leg: bool) -> bool:
    """In a knockout, a result stands once a later match depends on it."""
    return tournament.format != KNOCKOUT or (round == tournament.round and is_last_leg)


@dataclass
class Permissions:
    """Each `check_` method raises `Refused`, with the reason, for what the person may not do."""

    tournament: Tournament
    person: Player

    @cached_property
    def entrant(self) -> Entrant | None:
        return self.tournament.entrants.filter(player=self.person).first()

    @cached_property
    def organises(self) -> bool:
        """An admin who may abort matches can step in for any organiser."""
        own = self.tournament.organiser_id == self.person.pk
        return own or self.person.has_perm("games.change_match")

    def refusals(self) -> dict[str, Refused | None]:
        """For each action, why it is not allowed now, or None if it is."""
        checks: dict[str, Callable[[], object]] = {
            "join": self.check_join,
            "pause": self.check_pause,
            "withdraw": self.check_withdraw,
            "bots": self.check_bots,
            "start": self.check_start,
            "hold": self.check_hold,
            "release": self.check_release,
            "forfeit": self.check_forfeit,
            "correct": self.check_correct,
            "remove": self.check_remove,
            "finish": self.check_finish,
        }
        return {action: _refusal(check) for action, check in checks.items()}

    # Players

    def check_join(self) -> None:
        """Joining is also how a player comes back from a pause or a withdrawal."""
        tournament, entrant = self.tournament, self.entrant
        self._check_more_to_pair()
        if entrant and entrant.state == State.REMOVED:
            raise Refused("forbidden", Text("The organiser has removed you from this tournament."))
        if entrant and entrant.state == State.ACTIVE:
            raise Refused("joined", Text("You are in this tournament already."))
        if tournament.rated and self.person.is_guest:
            raise Refused("not_rated", Text("A rated tournament is for registered players."))
        if tournament.status == Status.RUNNING and not tournament.format_rules.late_entry:
            if entrant is None:
                raise Refused("started", Text("This format takes no entries after the start."))
            if tournament.format == KNOCKOUT and entrant.seed in eliminated(
                Snapshot(tournament).event
            ):
                raise Refused("started", Text("You are out of this knockout."))
        most = tournament.format_rules.largest_field
        if entrant is None and tournament.entrants.exclude(seed=None).count() >= most:
            why = PluralText(
                "This tournament is full: its format takes %(count)s player.",
                "This tournament is full: its format takes %(count)s players.",
                most,
            )
            raise Refused("full", why)
        if entrant is None and tournament.rules.realtime:
            entered = tournament.entrants.count()
            check_room_for(tournament, entered + 1, tournament.field_size(entered))

    def check_pause(self) -> Entrant:
        entrant = self.check_withdraw()
        self._check_started()
        if self.tournament.format == KNOCKOUT:
            raise Refused("bad_request", Text("A knockout has no pauses. You can withdraw."))
        if entrant.state != State.ACTIVE:
            raise Refused("bad_request", Text("You are paused already."))
        self._check_more_to_pair()
        return entrant

    def check_withdraw(self) -> Entrant:
        self._check_unfinished()
        if self.entrant is None or self.entrant.state not in IN_THE_FIELD:
            raise Refused("forbidden", Text("You are not in this tournament."))
        return self.entrant

    # The organiser

    def check_bots(self) -> None:
        self._check_organises()
        self._check_open()
        if self.tournament.rated:
            raise Refused("not_rated", NO_RATED_BOTS)
        if not self.tournament.rules.bots():
            raise Refused("bad_bot", Text("This game has no bots."))

    def check_start(self) -> None:
        self._check_organises()
        self._check_open()
        if not has_enough_players(self.tournament):
            raise Refused("too_few", Text("A tournament needs at least two players."))

    def check_hold(self) -> None:
        self._check_organises()
        self._check_more_to_pair()
        if self.tournament.starts_at is None:
            self._check_started()
        if self.tournament.held:
            raise Refused("bad_request", Text("This tournament is on hold already."))

    def check_release(self) -> None:
        self._check_organises()
        if not self.tournament.held:
            raise Refused("bad_request", Text("This tournament is not on hold."))

    def check_forfeit(self) -> None:
        self.check_remove()
        self._check_started()

    def check_correct(self) -> None:
        self._check_organises()
        self._check_started()

    def check_remove(self) -> None:
        self._check_organises()
        self._check_unfinished()

    def check_finish(self) -> None:
        self._check_organises()
        if self.tournament.ending:
            raise Refused("over", OVER)

    def _check_organises(self) -> None:
        if not self.organises:
            raise Refused("forbidden", Text("Only the organiser can do that."))

    def _check_open(self) -> None:
        if self.tournament.status != Status.OPEN:
            raise Refused("started", Text("This tournament has started already."))

    def _check_started(self) -> None:
        if self.tournament.started_at is None:
            raise Refused("not_started", Text("This tournament has not started."))

    def _check_unfinished(self) -> None:
        if self.tournament.status == Status.FINISHED:
            raise Refused("over", Text("This tournament is over."))

    def _check_more_to_pair(self) -> None:
        if not self.tournament.more_to_pair:
            raise Refused("over", OVER)


def has_enough_players(tournament: Tournament) -> bool:
    entered = tournament.entrants.filter(state=State.ACTIVE).count()
    return tournament.field_size(entered) >= FEWEST_PLAYERS


def _refusal(check: Callable[[], object]) -> Refused | None:
    try:
        check()
    except Refused as why:
        return why
    return None
