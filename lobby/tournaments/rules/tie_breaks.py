"""What separates players who are level. Each gives a player a value, of which more is better."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.engine import Text
from lobby.tournaments.rules import buchholz
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Mark

FORFEITS_COUNT = Text("Except under Wins, a forfeit counts as a match that was played.")

Values = Callable[[Event, Sequence[int]], list[float]]
"""Is given players who are level on everything before it, and gives the value of each."""


class TieBreak(NamedTuple):
    name: str
    title: Text
    description: Text
    values: Values


def _for_each(value: Callable[[Event, int], float]) -> Values:
    return lambda event, level: [value(event, player) for player in level]


def _sonneborn_berger(event: Event, player: int) -> float:
    met = event.history[player]
    return sum(event.points[each.opponent] * each.mark.share for each in met if each.opponent)


def _head_to_head(with_forfeits: bool) -> Values:
    def values(event: Event, level: Sequence[int]) -> list[float]:
        scores = []
        for player in level:
            counted = event.history[player] if with_forfeits else event.played(player)
            among_them = [each for each in counted if each.opponent in level]
            if len({each.opponent for each in among_them}) < len(level) - 1:
                return [0] * len(level)
            scores.append(sum(event.scoring.worth(each.mark) for each in among_them))
        return scores

    return values


def _wins(event: Event, player: int) -> float:
    return sum(each.mark is Mark.WIN for each in event.history[player])


BUCHHOLZ_CUT = TieBreak(
    "buchholz_cut",
    Text("Buchholz cut 1"),
    Text(
        "The sum of your opponents’ points, without the lowest. If you forfeited or missed rounds,"
        " the lowest of those is left out instead."
    ),
    _for_each(buchholz.buchholz_cut),
)
BUCHHOLZ = TieBreak(
    "buchholz",
    Text("Buchholz"),
    Text("The sum of all your opponents’ points."),
    _for_each(buchholz.buchholz),
)
SONNEBORN_BERGER = TieBreak(
    "sonneborn_berger",
    Text("Sonneborn–Berger"),
    Text("The points of those whom you beat, plus half the points of those with whom you drew."),
    _for_each(_sonneborn_berger),
)
SWISS_SONNEBORN_BERGER = SONNEBORN_BERGER._replace(values=_for_each(buchholz.sonneborn_berger))
HEAD_TO_HEAD = TieBreak(
    "head_to_head",
    Text("Head to head"),
    Text("Your points against those who are still level with you, if you have all met."),
    _head_to_head(with_forfeits=True),
)
SWISS_HEAD_TO_HEAD = HEAD_TO_HEAD._replace(values=_head_to_head(with_forfeits=False))
WINS = TieBreak(
    "wins", Text("Wins"), Text("Your wins, without byes and forfeits."), _for_each(_wins)
)
SEED = TieBreak(
    "seed",
    Text("Seed"),
    Text("The higher rating at the start, and then the earlier entry. Late entries come last."),
    _for_each(lambda event, player: -player),
)
