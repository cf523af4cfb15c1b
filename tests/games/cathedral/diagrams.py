"""Positions drawn as text, and games played at random."""

from games.cathedral import LIGHT, Engine
from games.cathedral.actions import place_action
from games.cathedral.bots import BOTS
from games.cathedral.buildings import BUILDINGS
from games.cathedral.filling import is_uncontested
from games.cathedral.game import Cathedral
from games.cathedral.lessons.positions import read_town
from games.cathedral.notation import grid
from games.cathedral.position import Position
from games.engine import Rng
from games.engine.records import read_record, replay
from games.engine.table import Table

GAME = Cathedral()


def town(picture, turn=LIGHT, hands=None):
    """A game in which both sides have built, from a drawing for `read_town`.

    `hands` gives each side's codes in hand, in place of all that is not on the board.
    """
    game = Engine()
    game.position = read_town(picture)._replace(turn=turn, started=(True, True))
    if hands:
        stock = (tuple(BUILDINGS[s][code] for code in hand.split()) for s, hand in enumerate(hands))
        game.position = game.position._replace(stock=tuple(stock))
    return game


def rows(picture):
    return [row.strip() for row in picture.strip().splitlines()]


def shows(game, picture):
    """Whether the top left corner is this, in the letters of `siegehall replay`."""
    wanted = rows(picture)
    return [row[: len(wanted[0])] for row in grid(game.position)[: len(wanted)]] == wanted


def played(history):
    game = Engine()
    for move in history.split():
        game.move(move[:2], move[3:], move[2])
    return game


def choice(position, rng, level):
    return BOTS["random" if position.opening else level].choose(position, rng, 1)


def random_positions(seed, level="random"):
    """Each position of a game that a bot plays against itself, the last included."""
    rng, position = Rng(seed), Position()
    while not position.over:
        yield position
        position = position.after(choice(position, rng, level))
    yield position


def new_table(**options):
    return Table(GAME, GAME.configure(options=options), 0)


def table_after(history):
    return replay(read_record(history.encode()))


def random_move(table, rng, level="random"):
    position = table.state.position
    return table.apply(position.turn, place_action(choice(position, rng, level)))


def random_table(seed, until=lambda table: False, level="random", **options):
    table, rng = new_table(**options), Rng(seed)
    while not table.outcome and not until(table):
        random_move(table, rng, level)
    return table


def offers_fill(table):
    return is_uncontested(table.state.position)
