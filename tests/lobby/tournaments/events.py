"""Events for the pure rules, written as a line for each round."""

from dataclasses import replace

from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game, Result

SIGNS = {
    ">": Result.FIRST,
    "<": Result.SECOND,
    "=": Result.DRAW,
    "+": Result.FIRST_BY_FORFEIT,
    "-": Result.SECOND_BY_FORFEIT,
    "x": Result.BOTH_FORFEIT,
}


def event_of(size, *lines, **fields):
    """`1>2` is a win for the first seat, `1+2` a win by forfeit, and `3` alone a bye."""
    games = []
    for number, line in enumerate(lines, 1):
        for board, text in enumerate(line.split(), 1):
            sign = next((sign for sign in SIGNS if sign in text), None)
            first, second = map(int, text.split(sign)) if sign else (int(text), None)
            games.append(Game(number, board, first, second, SIGNS.get(sign, Result.BYE)))
    players = tuple(range(1, size + 1))
    return Event(players, **{"present": frozenset(players), "games": tuple(games), **fields})


def after(event, games, result_of):
    decided = (
        game._replace(result=result_of(game) if game.second else Result.BYE) for game in games
    )
    return replace(event, games=tuple(sorted((*event.games, *decided), key=_order)))


def _order(game):
    return game.round, game.board, game.leg


def higher_seed_wins(game):
    return Result.FIRST if game.first < game.second else Result.SECOND


def opponents(games):
    return {frozenset(game.players) for game in games}
