"""What separates players who are level. Each gives a player a value, of which more is better."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import Text
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Encounter, Mark

UNPLAYED = Text(
    "In tie-breaks, a bye or a win by forfeit counts as a win over someone with your own points."
    " A round that you forfeit or miss counts as a loss to someone with none."
)


class TieBreak(NamedTuple):
    name: str
    title: Text
    description: Text
    value: Callable[[Event, int], float]


def _opposition(event: Event, player: int, encounter: Encounter) -> float:
    if encounter.mark.played and encounter.opponent:
        return event.points[encounter.opponent]
    return event.points[player] if encounter.mark.won else 0


def _buchholz(event: Event, player: int) -> float:
    return sum(_opposition(event, player, each) for each in event.history[player])


def _buchholz_cut(event: Event, player: int) -> float:
    """A round that was missed, or has no result yet, is the lowest and the one left out."""
    opposition = [_opposition(event, player, each) for each in event.history[player]]
    complete = bool(opposition) and len(opposition) == event.round
    return sum(opposition) - (min(opposition) if complete else 0)


def _sonneborn_berger(event: Event, player: int) -> float:
    return sum(
        _opposition(event, player, each) * (0.5 if each.mark is Mark.DRAW else each.mark.won)
        for each in event.history[player]
    )


def _head_to_head(event: Event, player: int) -> float:
    level = {each for each in event.players if event.points[each] == event.points[player]}
    if any(level - {each.opponent for each in event.played(one)} != {one} for one in level):
        return 0
    among_them = (each for each in event.played(player) if each.opponent in level)
    return sum(event.scoring.worth(each.mark) for each in among_them)


def _wins(event: Event, player: int) -> float:
    return sum(each.mark is Mark.WIN for each in event.history[player])


BUCHHOLZ_CUT = TieBreak(
    "buchholz_cut",
    Text("Buchholz cut 1"),
    Text("The sum of your opponents’ points, without the lowest."),
    _buchholz_cut,
)
BUCHHOLZ = TieBreak(
    "buchholz", Text("Buchholz"), Text("The sum of all your opponents’ points."), _buchholz
)
SONNEBORN_BERGER = TieBreak(
    "sonneborn_berger",
    Text("Sonneborn–Berger"),
    Text("The points of those whom you beat, plus half the points of those with whom you drew."),
    _sonneborn_berger,
)
HEAD_TO_HEAD = TieBreak(
    "head_to_head",
    Text("Head to head"),
    Text("Your points against those who are level with you, if you have all played each other."),
    _head_to_head,
)
WINS = TieBreak("wins", Text("Wins"), Text("Your wins, without byes and forfeits."), _wins)
SEED = TieBreak(
    "seed",
    Text("Seed"),
    Text("The higher rating at the start, and then the earlier entry. Late entries come last."),
    lambda event, player: -player,
)
