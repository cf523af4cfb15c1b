"""Positions drawn as text, and games played at random."""

from games.cathedral import DARK, LIGHT, Engine
from games.cathedral.actions import place_action
from games.cathedral.board import STRIDE, TOWN
from games.cathedral.bots import BOTS
from games.cathedral.buildings import BUILDINGS, CATHEDRAL, STOCKS
from games.cathedral.filling import is_uncontested
from games.cathedral.game import Cathedral
from games.cathedral.notation import grid
from games.cathedral.position import Position
from games.engine import Rng
from games.engine.records import read_record, replay
from games.engine.table import Table

GAME = Cathedral()


def town(picture, turn=LIGHT, hands=None):
    """A game in which both sides have built, from the top left corner of its board.

    Each letter is one building: a capital is Light's, a small letter Dark's, and `+` the Cathedral.
    `hands` gives each side's codes in hand, in place of all that is not on the board.
    """
    masks = {}
    for y, row in enumerate(rows(picture)):
        for x, mark in enumerate(row.split()):
            masks[mark] = masks.get(mark, 0) | 1 << y * STRIDE + x
    masks.pop(".", None)
    stock, covered, pieces = [list(STOCKS[LIGHT]), list(STOCKS[DARK])], [0, 0], []
    for mark, mask in masks.items():
        seat = int(mark.islower())
        kinds = [CATHEDRAL] if mark == "+" else dict.fromkeys(stock[seat])
        (piece,) = (p for kind in kinds for p in kind.placements(mask) if p.mask == mask)
        pieces.append(piece)
        if mark != "+":
            stock[seat].remove(piece.building)
            covered[seat] |= mask
    if hands:
        stock = [[BUILDINGS[s][code] for code in hand.split()] for s, hand in enumerate(hands)]
    game = Engine()
    game.position = Position(
        turn=turn,
        empty=TOWN - sum(masks.values()),
        covered=tuple(covered),
        stock=tuple(map(tuple, stock)),
        started=(True, True),
        pieces=tuple(pieces),
    )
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
