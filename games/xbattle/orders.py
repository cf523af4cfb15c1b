"""Checks each order, and carries out those that steer. A refusal comes before any change."""

from itertools import pairwise

from games.engine import Event, Refused, Text
from games.xbattle import fog, works
from games.xbattle.actions import Action, Chain, March, Reserve, Shoot, Steer, Work
from games.xbattle.grid import mask_of
from games.xbattle.state import NOBODY, Gesture, Mark, Standing, State

_OPTION_FOR = {"gun": "guns", "toggle": "", "aim": "", "chain": "", "cancel": ""}
"""The option that allows an order, where it has another name or there is none."""


def apply_order(state: State, seat: int, action: Action) -> list[Event]:
    if seat in state.out:
        raise Refused("out", Text("You are out of this match."))
    if option := _OPTION_FOR.get(action.type, action.type):
        _need(state, seat, option)
    if isinstance(action, Chain):
        _chain(state, seat, [_on_board(state, cell) for cell in action.cells], action.only)
        return []
    cell = _on_board(state, action.cell)
    if isinstance(action, Work | Shoot):
        return _work(state, seat, action)
    if isinstance(action, Steer | March):
        _steer(state, seat, action)
    elif isinstance(action, Reserve):
        _check_held(state, seat, cell)
        state.reserve[cell] = action.tenths * state.sides[seat].maxval // 10
    elif action.type == "attack":
        _attack(state, seat, cell)
    elif action.type == "cancel":
        _cancel(state, seat, cell)
    elif seat in state.gestures:
        _gesture(state, seat, cell, state.gestures[seat])
    else:
        raise Refused("nothing_to_repeat", Text("Set a vector first; then it can be repeated."))
    return []


def _need(state: State, seat: int, option: str) -> None:
    if not getattr(state.sides[seat], option):
        raise Refused(
            "order_off", Text("This match is played without the %(option)s option.", option=option)
        )


def _on_board(state: State, cell: int) -> int:
    if cell not in state.grid.cells:
        raise Refused("bad_cell", Text("The cells are 0 to %(last)s.", last=state.grid.cells[-1]))
    return cell


def _check_held(state: State, seat: int, cell: int) -> None:
    if state.owner[cell] != seat:
        raise Refused("not_yours", Text("That cell is not yours."))
    if cell in state.attackers:
        raise Refused("in_battle", Text("That cell is being fought over."))


def _can_steer(state: State, seat: int, cell: int) -> bool:
    disrupted = state.sides[seat].disrupt and cell in state.attackers
    return state.owner[cell] == seat and not disrupted


def _work(state: State, seat: int, action: Work | Shoot) -> list[Event]:
    if action.standing:
        _need(state, seat, "manage")
        if action.type == "scuttle":
            raise Refused("order_off", Text("Scuttling cannot be a standing order."))
    target = _on_board(state, action.target) if isinstance(action, Shoot) else None
    _check_held(state, seat, action.cell)
    return works.order(state, action.cell, Standing(action.type, target), action.standing)


def _steer(state: State, seat: int, action: Steer | March) -> None:
    count = len(state.grid.neighbours[action.cell])
    if not all(0 <= side < count for side in action.sides):
        raise Refused("bad_side", Text("That cell's sides are 0 to %(last)s.", last=count - 1))
    only = action.only if isinstance(action, March) else action.type == "aim"
    gesture = Gesture(action.type, action.cell, mask_of(action.sides), only)
    cells = [action.cell]
    if action.corner is not None:
        _need(state, seat, "bound")
        area = state.grid.rectangle(action.cell, _on_board(state, action.corner))
        cells = [cell for cell in area if _can_steer(state, seat, cell)]
        if not cells:
            raise Refused("not_yours", Text("None of those cells is yours."))
    for cell in cells:
        _gesture(state, seat, cell, gesture)
    state.gestures[seat] = gesture


def _gesture(state: State, seat: int, cell: int, gesture: Gesture) -> None:
    sides, marks = state.grid.carried(gesture.sides, gesture.cell, cell), state.marks[seat]
    if gesture.kind == "march":
        if not sides:
            marks[cell] = Mark("halt", 0, gesture.only)
        else:
            marks[cell] = Mark("march" if state.holds(seat, cell) else "turn", sides, gesture.only)
        return
    if _can_steer(state, seat, cell):
        state.steer(cell, sides if gesture.only else state.vectors[cell] ^ sides)
    elif cell not in marks:
        _check_held(state, seat, cell)
    marks.pop(cell, None)


def _chain(state: State, seat: int, cells: list[int], only: bool) -> None:
    grid = state.grid
    if not all(grid.towards(cell, ahead) for cell, ahead in pairwise(cells)):
        raise Refused("bad_chain", Text("Each cell of a chain must be next to the one before."))
    for cell, ahead in pairwise(cells):
        side = grid.towards(cell, ahead)
        if _can_steer(state, seat, cell):
            state.steer(cell, side | (0 if only else state.vectors[cell]))
            state.marks[seat].pop(cell, None)
        else:
            state.marks[seat][cell] = Mark("chain", side, only)
        if _can_steer(state, seat, ahead):
            state.steer(ahead, state.vectors[ahead] & ~grid.towards(ahead, cell))
    state.gestures[seat] = Gesture("aim" if only else "toggle", cell, side, only)


def _attack(state: State, seat: int, cell: int) -> None:
    team, owner = state.teams[seat], state.owner[cell]
    hostile = cell in state.attackers or (owner != NOBODY and state.teams[owner] != team)
    if not (hostile and fog.sees(state, team, cell)):
        raise Refused("no_enemy", Text("Attack an enemy's cell or a battle that you can see."))
    own = [near for near in state.grid.neighbours[cell] if state.holds(seat, near)]
    if not own:
        raise Refused("no_neighbour", Text("You hold no cell next to that one."))
    for near in own:
        state.steer(near, state.grid.towards(near, cell))


def _cancel(state: State, seat: int, cell: int) -> None:
    ended = state.standing.pop(cell, None) if state.owner[cell] == seat else None
    if not (state.marks[seat].pop(cell, None) or ended):
        raise Refused("nothing_to_cancel", Text("You have no standing order or mark there."))
