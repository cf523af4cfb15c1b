"""What each result is worth."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine import Text
from lobby.tournaments.rules.results import Mark

STREAK = 2
"""Wins in a row, after which an arena with streaks doubles a player's points."""


@dataclass(frozen=True)
class Scoring:
    """A bye and a win by forfeit are worth a win. A forfeit and a missed round earn nothing."""

    win: float
    draw: float
    loss: float
    streaks: bool = False

    def worth(self, mark: Mark) -> float:
        if mark.won:
            return self.win
        return {Mark.DRAW: self.draw, Mark.LOSS: self.loss}.get(mark, 0)

    def points(self, marks: Iterable[Mark]) -> list[float]:
        """What each of one player's results earns, in the order of play."""
        earned, streak = [], 0
        for mark in marks:
            earned.append(self.worth(mark) * (2 if self.streaks and streak >= STREAK else 1))
            streak = _streak_after(streak, mark)
        return earned


def streak_of(marks: Iterable[Mark]) -> int:
    """How many of a player's latest matches in a row are wins."""
    streak = 0
    for mark in marks:
        streak = _streak_after(streak, mark)
    return streak


def _streak_after(streak: int, mark: Mark) -> int:
    """A win without play neither adds to a streak nor breaks it."""
    return streak + (mark is Mark.WIN) if mark.won else 0


SCORINGS = {"standard": Scoring(1, 0.5, 0), "6-3-1": Scoring(6, 3, 1)}
DESCRIPTIONS = {
    "standard": Text("A win or a bye earns 1 point, a draw ½, and a loss or a forfeit nothing."),
    "6-3-1": Text("A win or a bye earns 6 points, a draw 3, a loss 1, and a forfeit nothing."),
}
STREAKS = Text("After two wins in a row, every result counts double until one is not a win.")
