"""A lesson: a position, a goal and its text. `Attempt`, in attempt.py, plays one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.engine.values import Json

State = TypeVar("State")
State_co = TypeVar("State_co", covariant=True)

Place = str | int | tuple[int, int]
"""A square, cell or tile, as the game's page takes it in `GameUi.locate`."""

Script = Sequence[Json | float]
"""A learner's actions in order. In a real-time game, a number lets that many seconds pass."""


class Position(Protocol[State_co]):
    """Where a lesson begins. The learner has the first seat."""

    @property
    def options(self) -> Any: ...

    def state(self) -> State_co:
        """A new state each time."""


class Mark(NamedTuple):
    """One place on the board, or the rectangle from `first` to `last`."""

    first: Place
    last: Place | None = None


@dataclass
class Play(Generic[State]):
    """What has happened in one attempt, for a lesson's conditions to look at."""

    state: State
    events: list[Json] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    """The types of action that the learner has taken."""
    moves: int = 0
    """The learner's, setup aside."""

    def told(self, kind: str, **fields: object) -> list[Json]:
        """The events of one type that have these values."""
        wanted = {"type": kind, **fields}.items()
        return [event for event in self.events if wanted <= event.items()]


@dataclass(frozen=True)
class Rule(Generic[State]):
    """What to tell the learner once a condition holds."""

    when: Callable[[Play[State]], object]
    text: str


class Pass(Rule[State]):
    """Ends the attempt in success."""


class Fail(Rule[State]):
    """Ends the attempt in failure."""


class Say(Rule[State]):
    """Takes the place of the task while its condition holds. Play goes on."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[State]):
    name: str
    """Used in its address and in stored progress, so it never changes."""
    title: str
    task: str
    """One sentence."""
    position: Position[State]
    goal: Sequence[Mark]
    rules: Sequence[Rule[State]]
    """The first that holds applies. They judge what happened, so any right move passes."""
    limit: int
    """The learner's moves, or in a real-time game the seconds."""
    otherwise: str
    """Why the attempt fails if the limit is reached or the game ends with no other verdict."""
    hint: str
    route: Sequence[Place] = ()
    """Drawn as an arrow with the hint."""
    reply: Callable[[State], Json] | None = None
    """The opponent's move, in a turn-based lesson that lasts longer than one move."""
    solution: Script
    mistake: Script
