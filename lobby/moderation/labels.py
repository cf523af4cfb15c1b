"""How the admin words names and results."""

from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine import ContextText, Text
from games.engine.common import ABANDONED, ABORTED, FAULT, TIMEOUT, TOO_LONG
from games.engine.text import listed
from games.models import Match, Seat
from games.translation import localize
from lobby.history.rows import NO_RESULT, result_of, winning_seats
from lobby.history.wording import UNFINISHED, ending_title, rules_title
from lobby.models import Player
from lobby.ratings.results import ANNULLED

ENDINGS = {
    "resigned": Text("By resignation"),
    "agreed": Text("By agreement"),
    TIMEOUT: Text("On time"),
    ABANDONED: Text("Abandoned"),
    ABORTED: Text("Called off"),
    ANNULLED: Text("Annulled by an admin"),
    FAULT: Text("Stopped by a fault"),
    TOO_LONG: Text("Reached the longest allowed length"),
    UNFINISHED: Text("The record stops early"),
    "flag": Text("Flag captured"),
    "no_moves": Text("No move left"),
    "stalemate": Text("Neither side could move"),
    "quiet": Text("Too long without a fight"),
    "fewer_squares": Text("Fewer squares left unplaced"),
    "equal_squares": Text("Equal squares left unplaced"),
    "last_standing": Text("Last side standing"),
    "time": Text("At the time limit"),
}
"""Any other reason is worded as in the history."""
SPECTATORS_VIEWS = {
    "full": pgettext_lazy("what spectators see", "full"),
    "fair": pgettext_lazy("what spectators see", "fair"),
    "none": pgettext_lazy("what spectators see", "none"),
}
RESULTS = {"win": gettext_lazy("won"), "draw": gettext_lazy("drew"), "loss": gettext_lazy("lost")}


def name_text(holder: object) -> str:
    """A player's or a seat's name, with a guest marked as one. Any other row is as it prints."""
    if isinstance(holder, Seat):
        if not holder.taken:
            return Text("open seat %(number)s", number=holder.number)
        name, guest = holder.shown_name, holder.guest
    else:
        name, guest = str(holder), isinstance(holder, Player) and holder.is_guest
    return Text("%(name)s (guest)", name=name) if guest else name


def result_text(match: Match) -> str:
    """Who won, or why nobody did. Empty until the match is over."""
    if not match.over:
        return ""
    if winners := winning_seats(match):
        return Text("%(names)s won", names=listed(map(name_text, winners)))
    if match.reason in (*NO_RESULT, ABORTED, FAULT):
        return Text("No result")
    return ContextText("result", "Draw") if len(match.seats.all()) > 1 else Text("Lost")


def ending_text(match: Match) -> str:
    return ENDINGS.get(match.reason) or ending_title(match.rules, match.reason)


def marked_name(holder: object) -> str:
    return localize(name_text(holder))


def match_result(match: Match) -> str:
    return localize(result_text(match))


def match_ending(match: Match) -> str:
    return localize(ending_text(match))


def match_rules(match: Match) -> str:
    return localize(rules_title(match.rules, match.preset, match.options))


def spectators_view(match: Match) -> str:
    return str(SPECTATORS_VIEWS[match.spectators])


def seat_result(seat: Seat) -> str:
    return str(RESULTS.get(result_of(seat), ""))
