"""What the end of a match means for its pairing."""

from collections.abc import Collection

from games.engine.common import ABANDONED, AGREED, FAULT, RESIGNED
from games.policy.match_policy import MatchPolicy
from lobby.tournaments.rules.results import Result, forfeit


def result_of(policy: MatchPolicy, no_shows: Collection[int], came: Collection[int]) -> Result:
    """`no_shows` are the seats that the match blames, and `came` those that opened its page."""
    terms, outcome = policy.terms, policy.terms.outcome
    assert outcome is not None
    idle = {seat for seat in terms.people if terms.seats[seat].never_moved}
    if terms.status == "aborted":
        if terms.stopped_by_site or outcome.reason == FAULT:
            return Result.VOID
        absent = set(no_shows)
        if not policy.by_correspondence:
            absent |= idle.difference(came)
        return forfeit(0 in absent, 1 in absent) or Result.VOID
    if outcome.reason == ABANDONED and not outcome.winners:
        absent = set(terms.people)
    elif policy.realtime and outcome.reason not in (RESIGNED, AGREED):
        absent = idle  # Whatever happened on their side was the work of a stand-in.
    else:
        absent = set()
    by_winners: dict[tuple[int, ...], Result] = {(0,): Result.FIRST, (1,): Result.SECOND}
    return forfeit(0 in absent, 1 in absent) or by_winners.get(outcome.winners, Result.DRAW)
