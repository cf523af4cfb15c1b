"""What each game's encoding provides."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.engine import GameOptions, Json
from games.engine.table import Table

Options = TypeVar("Options", bound=GameOptions)
Planes: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Observation: TypeAlias = dict[str, NDArray[Any]]
WAIT = 0
"""In a real-time game, the action that gives no order."""


class Choices(NamedTuple):
    """What a seat may do now."""

    mask: Mask
    actions: Callable[[int], list[Json]]
    """The game's actions for a number that the mask allows."""


class Encoding(ABC, Generic[Options]):
    """It holds no match, and reads nothing that is not in the seat's view."""

    planes: tuple[str, ...]
    """The name of each plane of an observation."""
    height: int
    width: int
    action_count: int
    ticks_per_step = 1
    diagram_columns: int
    """Enough for the board in the game's diagram, and its legend."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.plane = {name: number for number, name in enumerate(self.planes)}

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.height, self.width, len(self.planes)

    def action_number(self, given: Any) -> int:
        """Raises `ValueError` unless it is one of the actions, as any kind of integer."""
        try:
            number = operator.index(given)
        except TypeError:
            number = -1
        if not 0 <= number < self.action_count:
            last = self.action_count - 1
            raise ValueError(f"An action is a whole number from 0 to {last}, and not {given!r}.")
        return number

    def read(self, view: Json) -> Any:
        """The view, in the form that `observe` and `choices` take."""
        return view

    def read_table(self, table: Table, seat: int) -> Any:
        """The same for a seat's view of a table."""
        return self.read(table.view(seat))

    @abstractmethod
    def observe(self, seen: Any, seat: int, /) -> Planes:
        """A new array, with values from 0 to 1."""

    @abstractmethod
    def choices(self, seen: Any, seat: int, /) -> Choices:
        """Asked only of a seat that may act."""

    def _filled(self, constants: Mapping[str, float]) -> Planes:
        """An observation in which each of these planes has one value all over, and the rest 0."""
        values = np.zeros(len(self.planes), np.float32)
        for name, value in constants.items():
            values[self.plane[name]] = min(max(value, 0), 1)
        planes = np.empty(self.shape, np.float32)
        planes[:] = values
        return planes

    def _mask(self, numbers: list[int]) -> Mask:
        mask = np.zeros(self.action_count, np.int8)
        mask[numbers] = 1
        return mask

    def _wait_or(self, orders: Mapping[int, Json]) -> Choices:
        return Choices(self._mask([WAIT, *orders]), lambda n: [] if n == WAIT else [orders[n]])
