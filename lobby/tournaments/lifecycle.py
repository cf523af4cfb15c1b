"""A tournament's start and finish. Call these inside `changing`."""

from django.utils import timezone

from games.shown_names import computer_name
from lobby.ratings.lookup import ratings_of
from lobby.ratings.skill import NEWCOMER
from lobby.tournaments.models import Ending, Entrant, State, Status, Tournament
from lobby.tournaments.rules import knockout, round_robin, swiss
from lobby.tournaments.rules.formats import KNOCKOUT, ROUND_ROBIN, SWISS
from lobby.tournaments.rules.standings import standings
from lobby.tournaments.snapshot import Snapshot


def start(tournament: Tournament) -> None:
    """Seed the players by rating and then by entry, add the bots, and plan the rounds."""
    now = timezone.now()
    people = list(tournament.entrants.filter(state=State.ACTIVE).select_related("player"))
    accounts = {each.player.pk: each for each in people if each.player and not each.player.is_guest}
    for player_id, standing in ratings_of(accounts, tournament.game, tournament.options).items():
        accounts[player_id].rating = standing.points
    people.sort(key=lambda each: -(NEWCOMER.mu if each.rating is None else each.rating))
    level = tournament.bot
    bots = [
        Entrant(tournament=tournament, bot=level, name=str(computer_name(level, number)))
        for number in range(1, tournament.fill_to - len(people) + 1)
    ]
    for seed, entrant in enumerate([*people, *bots], 1):
        entrant.seed, entrant.active_since = seed, now
    tournament.entrants.update(seed=None)  # No two may share a seed, even during the change.
    Entrant.objects.bulk_update(people, ["seed", "rating", "active_since"])
    Entrant.objects.bulk_create(bots)
    tournament.rounds = _rounds(tournament, len(people) + len(bots))
    tournament.status, tournament.started_at, tournament.held_until = Status.RUNNING, now, None


def _rounds(tournament: Tournament, players: int) -> int | None:
    if tournament.format == SWISS:
        return tournament.rounds or swiss.usual_rounds(players)
    if tournament.format == ROUND_ROBIN:
        return round_robin.rounds_in_cycle(players) * (2 if tournament.double else 1)
    return knockout.rounds_needed(players) if tournament.format == KNOCKOUT else None


def close(tournament: Tournament, ending: Ending) -> None:
    """Pair no more. The tournament is finished once its matches in play are decided."""
    tournament.ending = ending
    if not tournament.pairings.filter(result="").exists():
        tournament.status, tournament.finished_at = Status.FINISHED, timezone.now()
        store_ranks(tournament)


def store_ranks(tournament: Tournament) -> None:
    """For profiles and lists, which would otherwise have to work out every event's standings."""
    if not tournament.round:
        return
    snapshot = Snapshot(tournament)
    for standing in standings(snapshot.event, tournament.format_rules):
        entrant = snapshot.entrants[standing.player]
        entrant.rank, entrant.points = standing.rank, standing.points
    Entrant.objects.bulk_update(snapshot.entrants.values(), ["rank", "points"])
