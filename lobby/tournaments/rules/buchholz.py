"""The tie-breaks of a Swiss that add up opponents' points.

Rounds that were not played count as in article 16 of FIDE's tie-break regulations of March 2026.
"""

from typing import NamedTuple

from games.engine import Text
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game, Mark

UNPLAYED_ROUNDS = (
    Text(
        "As in FIDE’s rules, a bye, a forfeit or a missed round counts as a match against someone"
        " with your own points. For a forfeit, those are at most your opponent’s. Otherwise they"
        " are at most a draw for every round."
    ),
    Text(
        "An opponent who has stopped playing is counted as having drawn each round that they have"
        " missed since."
    ),
)


class Round(NamedTuple):
    """One round of a player's, as the tie-breaks see it."""

    opposition: float
    mark: Mark
    """A missed round is like a forfeit."""


def buchholz(event: Event, player: int) -> float:
    return sum(each.opposition for each in _rounds(event, player))


def buchholz_cut(event: Event, player: int) -> float:
    rounds = _rounds(event, player)
    absences = [each for each in rounds if each.mark is Mark.FORFEIT_LOSS]
    cut = min((each.opposition for each in absences or rounds), default=0)
    return sum(each.opposition for each in rounds) - cut


def sonneborn_berger(event: Event, player: int) -> float:
    return sum(each.opposition * each.mark.share for each in _rounds(event, player))


def _rounds(event: Event, player: int) -> list[Round]:
    """Without a match that is still in play."""
    own = event.points[player]
    unpaired = min(own, event.scoring.draw * event.round)
    rounds = [Round(unpaired, Mark.FORFEIT_LOSS)] * (event.round - len(event.games_of[player]))
    for _, _, opponent, mark in event.history[player]:
        if opponent is None:
            rounds.append(Round(unpaired, mark))
        else:
            theirs = _adjusted_points(event, opponent)
            rounds.append(Round(theirs if mark.played else min(own, theirs), mark))
    return rounds


def _adjusted_points(event: Event, player: int) -> float:
    """With a draw for each round missed since the last one that they came to."""
    games = event.games_of[player]
    last = max((game.round for game in games if not _forfeited(game, player)), default=0)
    missed = event.round - last - sum(game.round > last for game in games)
    return event.points[player] + missed * event.scoring.draw


def _forfeited(game: Game, player: int) -> bool:
    return any(who == player and each.mark is Mark.FORFEIT_LOSS for who, each in game.encounters())
