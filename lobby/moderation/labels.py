"""How the admin words names and results."""

from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from games.engine.common import ABANDONED, ABORTED, FAULT, TIMEOUT, TOO_LONG
from games.models import Match, Seat
from games.translation import localize
from lobby.history.rows import NO_RESULT, result_of, winning_seats
from lobby.history.wording import UNFINISHED, ending_title, rules_title
from lobby.models import Player
from lobby.ratings.results import ANNULLED

ENDINGS = {
    "resigned": gettext_lazy("By resignation"),
    "agreed": gettext_lazy("By agreement"),
    TIMEOUT: gettext_lazy("On time"),
    ABANDONED: gettext_lazy("Abandoned"),
    ABORTED: gettext_lazy("Called off"),
    ANNULLED: gettext_lazy("Annulled by an admin"),
    FAULT: gettext_lazy("Stopped by a fault"),
    TOO_LONG: gettext_lazy("Reached the longest allowed length"),
    UNFINISHED: gettext_lazy("The record stops early"),
    "flag": gettext_lazy("Flag captured"),
    "no_moves": gettext_lazy("No move left"),
    "stalemate": gettext_lazy("Neither side could move"),
    "quiet": gettext_lazy("Too long without a fight"),
    "fewer_squares": gettext_lazy("Fewer squares left unplaced"),
    "equal_squares": gettext_lazy("Equal squares left unplaced"),
    "last_standing": gettext_lazy("Last side standing"),
    "time": gettext_lazy("At the time limit"),
}
"""Any other reason is worded as in the history."""
SPECTATORS_VIEWS = {
    "full": pgettext_lazy("what spectators see", "full"),
    "fair": pgettext_lazy("what spectators see", "fair"),
    "none": pgettext_lazy("what spectators see", "none"),
}
RESULTS = {"win": gettext_lazy("won"), "draw": gettext_lazy("drew"), "loss": gettext_lazy("lost")}


def marked_name(holder: object) -> str:
    """A player's or a seat's name, with a guest marked as one. Any other row is as it prints."""
    guest = (isinstance(holder, Player) and holder.is_guest) or (
        isinstance(holder, Seat) and holder.guest
    )
    name = localize(holder.shown_name) if isinstance(holder, Seat) and holder.taken else str(holder)
    return gettext("%(name)s (guest)") % {"name": name} if guest else name


def match_result(match: Match) -> str:
    """Who won, or why nobody did. Empty until the match is over."""
    if not match.over:
        return ""
    if winners := winning_seats(match):
        return gettext("%(names)s won") % {"names": ", ".join(map(marked_name, winners))}
    if match.reason in (*NO_RESULT, ABORTED, FAULT):
        return gettext("No result")
    return pgettext("result", "Draw") if len(match.seats.all()) > 1 else gettext("Lost")


def match_ending(match: Match) -> str:
    return str(ENDINGS.get(match.reason) or localize(ending_title(match.rules, match.reason)))


def match_rules(match: Match) -> str:
    return localize(rules_title(match.rules, match.preset, match.options))


def spectators_view(match: Match) -> str:
    return str(SPECTATORS_VIEWS[match.spectators])


def seat_result(seat: Seat) -> str:
    return str(RESULTS.get(result_of(seat), ""))
