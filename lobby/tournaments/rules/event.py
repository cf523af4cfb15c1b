"""A tournament at one moment: all that pairing and ranking depend on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lobby.tournaments.rules.results import Encounter, Game
from lobby.tournaments.rules.scoring import SCORINGS, Scoring


@dataclass(frozen=True)
class Event:
    players: tuple[int, ...]
    """Everyone's seed, in order."""
    present: frozenset[int]
    """Those who have not paused or left."""
    games: tuple[Game, ...] = ()
    """In the order of round, board and leg."""
    rounds: int = 0
    """How many are planned. An arena plans none."""
    scoring: Scoring = SCORINGS["standard"]
    removed: frozenset[int] = frozenset()
    replays: int = 0
    """How often a drawn knockout match is played again."""
    waited: Mapping[int, float] = field(default_factory=dict)
    """In an arena, for how many seconds each player who is free has been so."""
    top_seed_seat: int = 0
    """Where the top seed sits in the first round of a Swiss."""

    @property
    def round(self) -> int:
        """The latest to be paired, or 0."""
        return self.games[-1].round if self.games else 0

    @cached_property
    def games_of(self) -> dict[int, list[Game]]:
        """Each player's games in order, with any that is still in play."""
        games: dict[int, list[Game]] = {player: [] for player in self.players}
        for game in self.games:
            for player in game.players:
                games[player].append(game)
        return games

    @cached_property
    def history(self) -> dict[int, list[Encounter]]:
        """Each player's results so far, in order."""
        history: dict[int, list[Encounter]] = {player: [] for player in self.players}
        for game in self.games:
            for player, encounter in game.encounters():
                history[player].append(encounter)
        return history

    @cached_property
    def earned(self) -> dict[int, list[float]]:
        """The points for each result in `history`."""
        return {
            player: self.scoring.points(each.mark for each in encounters)
            for player, encounters in self.history.items()
        }

    @cached_property
    def points(self) -> dict[int, float]:
        return {player: sum(earned) for player, earned in self.earned.items()}

    def played(self, player: int) -> list[Encounter]:
        """A player's history without byes and forfeits."""
        return [each for each in self.history[player] if each.mark.played]

    def seats(self, player: int) -> list[int]:
        """Where a player sat in each match that was played."""
        return [each.seat for each in self.played(player)]
