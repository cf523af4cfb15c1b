"""What one person is told about a match. Nothing here changes it."""

from games.engine import Json, Refused
from games.matches.admission import Person
from games.matches.creation import check_may_rematch
from games.matches.seats import seats_open_to
from games.models import Match, Status
from games.storage.facts import match_facts, open_rematch


def facts(match: Match, person: Person | None) -> Json:
    """A match as the HTTP API gives it to `person`."""
    return {
        **match_facts(match),
        "moves": match.moves,
        "created_at": match.created_at.isoformat(),
        "your_seats": list(match.policy.seats_of(person.pk if person else None)),
        "yours": person is not None and match.creator_id == person.pk,
    }


def seat_refusal(match: Match, person: Person) -> Refused | None:
    """Why someone could not join this waiting match, or offer a rematch of this one of theirs."""
    seated = match.policy.seats_of(person.pk)
    try:
        if match.status == Status.WAITING and not seated:
            seats_open_to(match, person)
        elif match.over and seated and not open_rematch(match):
            check_may_rematch(match, person)
    except Refused as why:
        return why
    return None
