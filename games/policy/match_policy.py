"""The site's rules around a match, as opposed to the game's rules inside it."""

from games.policy.actions import Actions
from games.policy.readiness import Readiness
from games.policy.results import Results
from games.policy.rulings import Rulings
from games.policy.visibility import Visibility


class MatchPolicy(Visibility, Actions, Readiness, Rulings, Results):
    """A pure function of a match's terms, its log and who is present. Get one from `Match.policy`.

    The table in docs/playing.md states its rules. Each `check_` method raises `Refused`, with the
    reason, for what is not allowed.
    """
