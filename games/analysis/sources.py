"""Which stored matches may be analysed, and their records."""

from django.conf import settings

from games.analysis.advantage import too_long
from games.engine import Record, Refused, Text
from games.models import Match
from games.storage.log_reader import read_log


def check_chart(match: Match) -> None:
    """Raises `Refused` for a match that is unfinished, keeps its secrets, or is too long."""
    match.policy.check_analysis()
    if match.entries > settings.LIMITS.match_moves + settings.LIMITS.setup_actions:
        raise too_long()


def check_board(match: Match) -> None:
    check_chart(match)
    if match.rules.analyst() is None:
        raise Refused(
            "no_analysis", Text("%(game)s has no analysis board.", game=match.rules.title)
        )


def record_of(match: Match) -> Record:
    entries = [row.entry for row in read_log(match)]
    return Record(match.game, match.options, entries, int(match.seed, 16))
