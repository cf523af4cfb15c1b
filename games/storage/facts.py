"""What anyone with the link may know about a match. The API and the sockets both start from it."""

from games.engine import Json
from games.models import Match, Seat, Status
from games.policy.match_policy import MatchPolicy


def match_facts(match: Match) -> Json:
    """Fetch `seats` and `rematch` along with a list of matches, or each costs two queries."""
    policy, outcome = match.policy, match.outcome
    sides = match.rules.seat_names(policy.terms.parsed_options)
    rematch = open_rematch(match)
    return {
        "id": match.id,
        "game": match.game,
        "preset": match.preset,
        "options": match.options,
        "status": str(match.status),
        "clock": match.clock,
        "spectators": policy.spectators(),
        "listed": match.listed,
        "rated": match.rated,
        "ready": match.ready,
        "seats": [_seat_facts(seat, sides[seat.number]) for seat in match.seats.all()],
        "result": outcome.as_json() if outcome else None,
        "rematch": _rematch_facts(rematch, policy) if rematch else None,
        **({"tournament": match.tournament} if match.tournament else {}),
        **_team_facts(policy),
        **_start_facts(policy),
    }


def _team_facts(policy: MatchPolicy) -> Json:
    teams = policy.terms.game.teams(policy.terms.parsed_options)
    allied = len(teams) < len(policy.terms.seats)
    return {"teams": [list(team) for team in teams]} if allied else {}


def _start_facts(policy: MatchPolicy) -> Json:
    start = policy.terms.start
    if start is None:
        return {}
    facts = {"step": start.ticks if policy.realtime else start.entries}
    return {"start": {**facts, "hand_over": True} if policy.hands_over else facts}


def open_rematch(match: Match) -> Match | None:
    """The rematch, while it is on offer or being played."""
    return match.rematch if match.rematch and not match.rematch.over else None


def _rematch_facts(rematch: Match, policy: MatchPolicy) -> Json:
    facts = {"id": rematch.id, "by": next(iter(policy.seats_of(rematch.creator_id)), 0)}
    return {**facts, "started": True} if rematch.status == Status.PLAYING else facts


def _seat_facts(seat: Seat, side: str) -> Json:
    facts = {
        "side": side,
        "name": seat.shown_name,
        "bot": seat.bot,
        "account": seat.account,
        "guest": seat.guest,
        "reserved": not seat.taken and seat.reserved_for_id is not None,
        "never_moved": seat.never_moved,
        "left": seat.left,
        "no_show": seat.no_show,
    }
    return {key: value for key, value in facts.items() if value}
