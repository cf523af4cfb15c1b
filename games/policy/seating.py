"""Who may take a seat, with whom, and on which side. Each `check_` function raises `Refused`."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from math import ceil
from typing import NamedTuple

from games.engine import FULL, PluralText, Refused, Text
from games.limits import Limits
from games.policy.match_policy import MatchPolicy


class Route(Enum):
    """How someone comes to a seat."""

    QUICK = auto()
    """Quick match chose the match for them."""
    LISTED = auto()
    """They open or join a match that anyone can find."""
    LINK = auto()
    INVITATION = auto()
    """They send or accept a challenge or a rematch."""
    ALONE = auto()
    """No other person will play: it is against the computer, at one screen, or for one."""

    @property
    def meets_strangers(self) -> bool:
        return self in (Route.QUICK, Route.LISTED)


class Cause(StrEnum):
    """Why a waiting match was called off, or a seat in it was given up."""

    DECLINED = auto()
    WITHDRAWN = auto()
    PAIRED = auto()
    """Another of that player's matches began."""
    EXPIRED = auto()
    """Its creator was away too long."""
    UNANSWERED = auto()
    REMOVED = auto()
    """Its creator blocked that player."""
    MUST_WAIT = auto()
    ACCOUNT_CLOSED = auto()
    """That player was banned or deleted."""
    ADMIN = auto()
    NOT_OFFERED = auto()
    """The site has stopped offering its game."""


class NoShows(NamedTuple):
    """Someone's recent aborts and no-shows, and what follows from them."""

    recent: int
    wait: timedelta
    """What is left of their wait to meet strangers. Zero if there is none."""
    next_wait: timedelta
    """The wait that one more would bring."""


def no_shows(times: Collection[datetime], now: datetime, limits: Limits) -> NoShows:
    """`times` are the ends of the matches that someone aborted or missed."""
    recent = [at for at in times if (now - at).total_seconds() < limits.no_show_window_seconds]
    until = max(recent, default=now) + _wait_after(len(recent), limits)
    return NoShows(len(recent), max(until - now, timedelta()), _wait_after(len(recent) + 1, limits))


def _wait_after(count: int, limits: Limits) -> timedelta:
    doublings = count - limits.no_shows_before_wait
    if doublings < 0:
        return timedelta()
    seconds = limits.no_show_wait_seconds * 2 ** min(doublings, 30)
    return timedelta(seconds=min(seconds, limits.longest_no_show_wait_seconds))


def describe_no_shows(record: NoShows) -> Text | None:
    """The wait that is running, or else a warning of the one that another no-show would bring."""
    if record.wait:
        return PluralText(
            "You have aborted or missed several matches, so you must wait %(count)s minute to play"
            " a stranger. You can still play friends and the computer.",
            "You have aborted or missed several matches, so you must wait %(count)s minutes to play"
            " a stranger. You can still play friends and the computer.",
            _minutes(record.wait),
        )
    if record.recent and record.next_wait:
        return PluralText(
            "If you abort or miss another match, you will have to wait %(count)s minute to play"
            " a stranger.",
            "If you abort or miss another match, you will have to wait %(count)s minutes to play"
            " a stranger.",
            _minutes(record.next_wait),
        )
    return None


def _minutes(span: timedelta) -> int:
    return ceil(span / timedelta(minutes=1))


def check_may_be_rated(route: Route, is_guest: bool) -> None:
    """A rated match is between accounts: no guest, no computer, and nobody against themself."""
    if route is Route.ALONE:
        raise Refused("not_rated", Text("Only a match between different people can be rated."))
    if is_guest:
        raise Refused("not_rated", Text("Rated matches are for registered players."))


def check_bot_may_sit(policy: MatchPolicy) -> None:
    if policy.terms.rated:
        raise Refused("not_rated", Text("A bot cannot play in a rated match."))


def check_may_invite(rated: bool, name: str, is_guest: bool) -> None:
    if rated and is_guest:
        why = Text("%(name)s is a guest, and cannot play a rated match.", name=name)
        raise Refused("not_rated", why)


def check_rematch(policy: MatchPolicy, player_id: int) -> None:
    if not policy.seats_of(player_id):
        raise Refused("forbidden", Text("Only its players can ask for a rematch."))
    if policy.terms.in_tournament:
        raise Refused("forbidden", Text("The tournament chooses your next opponent."))
    if not policy.over or not policy.terms.started:
        raise Refused("not_over", Text("A rematch follows a match that has been played."))


def check_no_wait(record: NoShows) -> None:
    if record.wait and (why := describe_no_shows(record)):
        raise Refused("must_wait", why)


def check_blocks(route: Route, player_id: int, blockers: Collection[int]) -> None:
    """`blockers` are those at the match who block the newcomer, and the newcomer if they block any.

    Whoever has blocked someone may still choose to sit down at that person's open match.
    """
    if route in (Route.LISTED, Route.LINK):
        if any(blocker != player_id for blocker in blockers):
            raise Refused("forbidden", Text("This seat is not open to you."))
    elif blockers:
        raise Refused("forbidden", Text("You cannot play this opponent."))


def shows_secrets(policy: MatchPolicy) -> bool:
    """Whether spectators of the match see something that its players hide from each other."""
    return policy.spectators() == FULL and policy.terms.game.has_secrets(
        policy.terms.parsed_options
    )


def fair_side(free: Sequence[int], played: Collection[int], draw: int) -> int:
    """The free seat that someone has `played` least often. `draw` settles a tie."""
    times = Counter(played)
    fewest = min(times[seat] for seat in free)
    due = [seat for seat in free if times[seat] == fewest]
    return due[draw % len(due)]
