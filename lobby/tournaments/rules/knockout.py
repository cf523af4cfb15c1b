"""A seeded bracket, in which the top seeds have the byes and meet as late as possible."""

from typing import NamedTuple

from games.engine import Text
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game, Result
from lobby.tournaments.rules.sides import seat_order

REPLAYS = {"replay": 2, "seed": 0}
"""For each way to settle a draw, how often the match is played again before the seeds decide."""
DRAW_RULES = {
    "replay": Text(
        "A drawn match is played again with the sides swapped. After three draws the higher seed"
        " goes through."
    ),
    "seed": Text("After a draw the higher seed goes through."),
}


class Tie(NamedTuple):
    """One place in the bracket, with every leg that was played there."""

    players: tuple[int | None, int | None]
    """None for a place that is empty, or that waits for an earlier tie."""
    games: tuple[Game, ...]
    winner: int | None


def rounds_needed(players: int) -> int:
    return (players - 1).bit_length()


def bracket(event: Event) -> list[list[Tie]]:
    """Every round's ties, from the top. Each two feed one of the next round."""
    legs: dict[tuple[int, int], list[Game]] = {}
    for game in event.games:
        legs.setdefault((game.round, game.board), []).append(game)
    places = _first_places(event)
    rounds: list[list[Tie]] = []
    while len(places) > 1:
        ties = []
        for board, players in enumerate(zip(places[::2], places[1::2], strict=True), 1):
            games = tuple(legs.get((len(rounds) + 1, board), ()))
            ties.append(Tie(players, games, _winner(event, games[-1]) if games else None))
        rounds.append(ties)
        places = [tie.winner for tie in ties]
    return rounds


def _first_places(event: Event) -> list[int | None]:
    """The two seeds of every tie add up to the same, so no two empty places meet."""
    order = [1]
    while len(order) < len(event.players):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return [event.players[seed - 1] if seed <= len(event.players) else None for seed in order]


def _winner(event: Event, last_leg: Game) -> int | None:
    if last_leg.result is Result.DRAW:
        return min(last_leg.players) if last_leg.leg > event.replays else None
    return next((player for player, each in last_leg.encounters() if each.mark.won), None)


def pair(event: Event) -> list[Game]:
    """The next round. Whoever has no opponent, because both forfeited, has a bye."""
    games, number = [], event.round + 1
    for board, (one, other) in enumerate((tie.players for tie in bracket(event)[event.round]), 1):
        if one and other:
            games.append(Game(number, board, *seat_order(event, one, other, (board - 1) % 2)))
        elif alone := one or other:
            games.append(Game(number, board, alone, None))
    return games


def replays(event: Event) -> list[Game]:
    """The further legs that draws in the current round call for."""
    last_legs = {game.board: game for game in event.games if game.round == event.round}
    return [
        Game(game.round, game.board, game.second, game.first, leg=game.leg + 1)
        for game in last_legs.values()
        if game.result is Result.DRAW and game.second and game.leg <= event.replays
    ]


def rounds_won(event: Event) -> dict[int, int]:
    won = dict.fromkeys(event.players, 0)
    for number, ties in enumerate(bracket(event), 1):
        won |= {tie.winner: number for tie in ties if tie.winner}
    return won


def eliminated(event: Event) -> set[int]:
    open_boards = {(game.round, game.board) for game in event.games if game.result is None}
    open_boards |= {(game.round, game.board) for game in replays(event)}
    return {
        player
        for number, ties in enumerate(bracket(event)[: event.round], 1)
        for board, tie in enumerate(ties, 1)
        for player in tie.players
        if player and player != tie.winner and (number, board) not in open_boards
    }
