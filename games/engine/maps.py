"""What a game provides so that players can see a map before a match, and make their own.

A map is JSON that only its game understands. Whatever takes one raises `Refused` if it is invalid.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal, NamedTuple

from games.engine.values import Json

MAP_SEEDS = 2**31
MapKind = Literal["chosen", "sample", "custom"]


class MapPicture(NamedTuple):
    kind: MapKind
    """A `chosen` map is the one that will be played. A `sample` only resembles it."""
    view: Json
    """The opening, with nothing hidden."""
    map: Json
    """The same, for the editor."""
    pin: Json
    """The options to add so that a match is played on this very map, as far as that is allowed."""
    varies: bool
    """Whether another seed may give another picture."""
    notes: list[str]


class MapReview(NamedTuple):
    sides: int
    """How many sides it gives troops to."""
    warnings: list[str]
    cut_off: list[int]
    """The land that the first side cannot reach."""


class MapRules(ABC):
    """The game also has the editor's page, `templates/maps/NAME.html`."""

    file_ending: ClassVar[str]
    pinning_options: ClassVar[tuple[str, ...]] = ()
    """The names of the options in a picture's `pin`."""

    @abstractmethod
    def picture(self, options: Any, seed: int, /) -> MapPicture:
        """One of the maps that the options make. `seed` is above 0 and below `MAP_SEEDS`."""

    @abstractmethod
    def clean(self, given: Json, /) -> Json:
        """The map in the form in which it is stored."""

    @abstractmethod
    def view(self, given: Json, /) -> Json:
        """The map with nothing added, as a view that the game's `preview.js` draws."""

    @abstractmethod
    def review(self, given: Json, /) -> MapReview: ...

    @abstractmethod
    def lay_over(self, base: Any, given: Json, /) -> tuple[Any, list[str]]:
        """The options for a match on the map, and a sentence for each change that this needed."""

    @abstractmethod
    def read(self, data: bytes, /) -> tuple[Json, list[str]]:
        """The map in a file, and a sentence for each thing that was left out or moved."""

    @abstractmethod
    def export(self, given: Json, /) -> bytes:
        """The map as a file that `read` and `Game.import_options` take."""
